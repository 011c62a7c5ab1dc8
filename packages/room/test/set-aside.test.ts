import { expect, test } from 'vitest';
import { Evening, GAMES } from './evening';

function clueWithBots() {
  const evening = new Evening('clue', { players: 2, settings: { assist: 'full', theme: 'cake' } });
  for (const level of ['master', 'novice']) evening.act('s1', { type: 'add-bot', level });
  evening.act('s1', { type: 'reorder', seats: ['s3', 's1', 's4', 's2'] });
  evening.act('s2', { type: 'pick', suspect: 'plum' });
  return evening;
}

function setUpOf(evening: Evening) {
  const { settings, seats } = evening.view().room;
  return { settings, seats: seats.map(({ name, bot, suspect }) => ({ name, bot, suspect })) };
}

test('a game that is recalled has its settings, bots and picks again, for a new host too', () => {
  const evening = clueWithBots();
  const before = setUpOf(evening);
  evening.act('s1', { type: 'configure', game: 'dividend', recall: true });
  expect(setUpOf(evening).settings).toEqual(GAMES.get('dividend').defaults);
  evening.act('s1', { type: 'pass-host', seat: 's2' });
  expect(evening.act('s2', { type: 'configure', game: 'clue', recall: true })).toBe('ok');
  expect(setUpOf(evening)).toEqual(before);
  expect(evening.replayed()).toEqual(evening.room);
});

test('a bare change of game still gives the defaults', () => {
  const evening = clueWithBots();
  for (const game of ['dividend', 'clue']) evening.act('s1', { type: 'configure', game });
  expect(setUpOf(evening).settings).toEqual(GAMES.get('clue').defaults);
  expect(setUpOf(evening).seats).toHaveLength(2);
});

test('after a game, only as many bots come back as there are seats for', () => {
  const evening = clueWithBots();
  evening.act('s1', { type: 'configure', game: 'dividend' });
  while (evening.room.seats.length < 5) evening.join();
  for (const type of ['start', 'abandon']) evening.act('s1', { type });
  expect(evening.act('s1', { type: 'rematch', game: 'clue', recall: true })).toBe('ok');
  const { settings, seats } = setUpOf(evening);
  expect(settings).toMatchObject({ assist: 'full', theme: 'cake' });
  expect(seats.map(({ bot }) => bot)).toEqual(['master', null, null, null, null, null]);
});
