import { seededChance } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { play } from '../scripts/simulation';
import {
  clue,
  isRoom,
  onwardTo,
  QUICK,
  ROOMS,
  roomsInReach,
  STARTS,
  stepsBetween,
  turnNumbers,
  wayBetween,
} from '../src';
import { think } from '../src/bots';
import { Table } from './table';

describe('by rooms', () => {
  const byRooms = (tokens = {}) => new Table({ movement: 'rooms', tokens });

  test.each([
    ['study', 'hall lounge kitchen billiard-room library'],
    ['hall', 'study lounge dining-room library'],
    ['conservatory', 'lounge kitchen ballroom billiard-room library'],
    ['library', 'study hall conservatory billiard-room'],
    ['16,0', ROOMS.join(' ')],
  ])('a token in %s can go to %s', (scarlet, rooms) => {
    expect(byRooms({ scarlet }).me('ann').destinations.join(' ')).toBe(rooms);
  });

  test('a turn starts with a move or the passage, and there is no die', () => {
    const game = byRooms({ scarlet: 'study' });
    expect(game.can('ann')).toEqual(['passage', 'move', 'accuse', 'mark']);
    expect(game.me('bo').destinations).toEqual([]);
    expect(game.refusal('ann', { type: 'roll' })).toBe('illegal: no-die');
    for (const to of ['study', 'ballroom', '6,4'] as const) {
      expect(game.refusal('ann', { type: 'move', to })).toBe('illegal: too-far');
    }
  });

  test('a move is a walk in the log, and a suggestion must follow it', () => {
    const game = byRooms().move('library');
    expect(game.view).toMatchObject({
      log: [{ type: 'walk', by: 'ann', to: 'library' }],
      roll: null,
    });
    expect([game.can('ann'), game.me('ann').destinations]).toEqual([['suggest', 'mark'], []]);
  });

  test('a summoned token may suggest where it is, or go on from there', () => {
    const game = byRooms().move('hall').suggest('mustard', 'rope').show('mustard').end();
    expect(game.can('bo')).toEqual(['move', 'suggest', 'accuse', 'mark']);
    expect(game.me('bo').destinations).toEqual(roomsInReach('hall'));
  });

  test('tokens walk from door to door, by a shortest way through the corridors', () => {
    for (const from of [...ROOMS, ...Object.values(STARTS)]) {
      for (const to of roomsInReach(from)) {
        const way = wayBetween(from, to);
        expect([way[0], way.at(-1), way.length - 1]).toEqual([from, to, stepsBetween(from, to)]);
        expect(way.slice(1, -1).filter(isRoom)).toEqual([]);
      }
    }
  });
});

describe('showing by itself', () => {
  const shownTo = (game: Table, seed: number, suspect = 'mustard') => {
    const context = { settings: game.settings, chance: seededChance(seed) };
    const action = { type: 'suggest', suspect, weapon: 'knife' };
    return clue.decide(game.state, { seat: game.state.current, host: false }, action, context)[1]
      .card;
  };
  const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
  const allShown = (game: Table, suspect?) =>
    [...new Set(SEEDS.map((seed) => shownTo(game, seed, suspect)))].sort();

  test('answers with the suggestion, and tells both players', () => {
    const game = new Table(QUICK).move('library').suggest('green', 'rope');
    expect(game.view).toMatchObject({ phase: 'end', asking: null });
    expect(game.view.log.at(-1)).toMatchObject({ passed: ['bo'], shownBy: 'cy' });
    expect(game.me('ann').seen).toEqual([{ entry: 1, from: 'cy', card: 'green' }]);
    expect(game.me('cy')).toMatchObject({
      shown: [{ entry: 1, to: 'ann', card: 'green' }],
      showable: [],
    });
  });

  test('goes round the whole table when everyone answers', () => {
    const game = new Table({ ...QUICK, answers: 'everyone' })
      .move('kitchen')
      .suggest('green', 'wrench');
    expect(game.me('ann').seen.map(({ card }) => card)).toEqual(['kitchen', 'green', 'wrench']);
  });

  test('shows any card that fits, unless the asker has seen one of them', () => {
    const game = new Table(QUICK).move('kitchen');
    expect(allShown(game)).toEqual(['kitchen', 'knife', 'mustard']);
    game.suggest('plum', 'knife').end();
    for (let others = 0; others < 3; others++) game.move('library').suggest('plum', 'rope').end();
    expect(game.me('ann').seen.map(({ card }) => card)).toEqual(['knife']);
    expect(allShown(game.move('dining-room'))).toEqual(['knife']);
  });

  test('has no preference for what it showed to someone else', () => {
    const game = new Table(QUICK).move('library').suggest('plum', 'knife').end();
    for (let others = 0; others < 2; others++) game.move('library').suggest('plum', 'rope').end();
    expect(game.state.current).toBe('di');
    expect(allShown(game.move('kitchen'))).toEqual(['kitchen', 'knife', 'mustard']);
  });

  test('is not logged as late, and does not keep a table of sleepers going', () => {
    const game = new Table(QUICK);
    const pauses = Array.from({ length: 12 }, () => game.timeOut());
    expect(pauses.indexOf(true)).toBe(11);
    expect(game.view.log.some((said) => said.type === 'suggestion' && said.shownBy)).toBe(true);
    expect(game.view.log.filter((said) => said.decision === 'show')).toEqual([]);
  });
});

test.each([3, 4, 5, 6])(
  '%i bots finish a Quick game, with a suggestion in every turn but an accuser’s',
  (seats) => {
    const levels = ['novice', 'sleuth', 'master'];
    const contestants = Array.from({ length: seats }, (_, seat) => ({
      level: levels[seat % 3],
      think,
    }));
    const { log, winner } = play({ contestants, seed: seats, settings: QUICK });
    const turns = turnNumbers(log);
    const spoken = turns.filter((_, entry) => 'cards' in log[entry]);
    expect(winner).not.toBeNull();
    expect(new Set(spoken).size).toBe(turns.at(-1));
  },
);

test('single seats can have help of their own', () => {
  const reads = (assists) => clue.schemas.settings.safeParse({ ...clue.defaults, assists }).success;
  const crowd = Object.fromEntries([...'abcdefg'].map((seat) => [seat, 'off']));
  expect([{ s1: 'full', s2: 'off' }, { s1: 'lots' }, crowd].map(reads)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  [['hall', 'lounge', '16,7'], 'lounge'],
  [['16,3', '16,7'], '16,7'],
  [['hall', '16,7'], null],
])('heading for the Lounge, a roll that reaches %j goes on to %s', (places, onward) => {
  expect(onwardTo('lounge', places)).toBe(onward);
});
