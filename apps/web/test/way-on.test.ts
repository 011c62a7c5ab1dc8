import { Evening, GAMES } from '@parlour/room/evening';
import { expect, test } from 'vitest';
import {
  checkAbsences,
  stepsFor,
  tryAny,
  type Player,
} from '../../server/test/conformance/absences';
import { remedy } from '../src/games/dividend/remedy';
import { wayOn } from '../src/table/way-on';

const read = () => (key: string) => key;

function offerTo(evening: Evening, seat: string) {
  const view = evening.view(seat);
  const remedyFor = (absent) => (view.room.game === 'dividend' ? remedy(view, absent, read) : null);
  return wayOn(view, evening.now - view.room.waitingSince, remedyFor)?.step?.action;
}

/** Knows no remedy: takes what the top line offers, and otherwise makes only moves that are awaited of them. */
const led: Player = (sitting, seat) => {
  const offer = offerTo(sitting, seat);
  if (offer) {
    expect(sitting.act(seat, offer), offer.type).toBe('ok');
    return offer.type !== 'nudge';
  }
  const own = stepsFor(sitting, seat).filter(
    ({ type }) => !['take', 'close-writing'].includes(type),
  );
  return sitting.view(seat).room.waitingFor.includes(seat) && tryAny(sitting, seat, own);
};

test.each([...GAMES.values()])(
  'in $id, the top line leads whoever is present past any set of the others',
  (game) => checkAbsences(game, led),
);

test('a lobby waits a minute from its last arrival, and its new host is offered the start', () => {
  const evening = new Evening('dividend');
  evening.wait(50_000);
  evening.join();
  evening.wait(50_000);
  expect(offerTo(evening, 's2')).toBeUndefined();
  evening.wait(11_000);
  expect(offerTo(evening, 's1')).toBeUndefined();
  for (const type of ['nudge', 'take-host', 'start']) {
    expect(offerTo(evening, 's2')).toEqual({ type });
    evening.act('s2', { type });
    evening.wait(60_000);
  }
});

test('a lobby that its settings keep from starting is offered the nudge too', () => {
  const evening = new Evening('dividend', { settings: { boards: 'custom' } });
  evening.wait(61_000);
  expect(offerTo(evening, 's2')).toEqual({ type: 'nudge' });
});

test('writers who take their time are not hurried while a clock runs, nor ended unless they ignore a nudge', () => {
  const [futures, classic] = ['futures', 'classic'].map((mode) => {
    const evening = new Evening('dividend', { settings: { mode } });
    evening.act('s1', { type: 'start' });
    return evening;
  });
  for (const channel of ['where', 'look', 'do'])
    futures.act('s1', { type: 'write', channel, text: 'zzz' });
  futures.wait(100_000);
  expect(futures.view().room.waitingFor).toEqual(['s2', 's3']);
  expect(offerTo(futures, 's1')).toBeUndefined();

  classic.wait(600_000);
  expect(offerTo(classic, 's1')).toEqual({ type: 'nudge' });
});

test('someone who comes back to a bot’s turn is not asked to end the game', () => {
  const evening = new Evening('clue', { players: 1 });
  for (const level of ['novice', 'master']) evening.act('s1', { type: 'add-bot', level });
  evening.act('s1', { type: 'pick', suspect: 'plum' });
  evening.act('s1', { type: 'start' });
  evening.wait(600_000);
  expect(evening.view().room.waitingFor).not.toContain('s1');
  expect(offerTo(evening, 's1')).toBeUndefined();
});
