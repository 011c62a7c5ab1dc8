import { deepStrictEqual, ok } from 'node:assert';
import { isRefusal, pick, seededChance, type Chance } from '@parlour/engine';
import { expect, test } from 'vitest';
import {
  ANSWERS,
  CARDS,
  clue,
  isRoom,
  MOVEMENTS,
  piecesAfter,
  ROOMS,
  SUSPECTS,
  WEAPONS,
  type ClueAction,
  type ClueEvent,
  type ClueSettings,
  type ClueState,
} from '../src';

/** An action of this type that succeeds if any does. */
function actionOf(type: string, state: ClueState, seat: string, chance: Chance) {
  const { destinations, showable } = clue.me(state, seat)!;
  const rooms = destinations.filter(isRoom);
  const [suspect, weapon, room] =
    type === 'accuse' && chance.below(5) === 0
      ? state.envelope
      : [pick(chance, SUSPECTS), pick(chance, WEAPONS), pick(chance, ROOMS)];
  const to = rooms[0] ?? (destinations.length > 0 ? pick(chance, destinations) : room);
  const card = pick(chance, showable.length > 0 ? showable : CARDS);
  return { type, suspect, weapon, room, to, card, column: seat, mark: 'maybe' } as ClueAction;
}

function play(
  seats: number,
  settings: ClueSettings,
  seed: number,
  check: (before: ClueState, after: ClueState) => void,
) {
  const chance = seededChance(seed);
  const context = { settings, chance };
  const ids = Array.from({ length: seats }, (_, index) => `s${index}`);
  const setup = {
    seats: ids.map((id) => ({ id, character: null })),
    settings,
    supplies: [],
    memory: null,
    turn: 1,
  };
  const opening = clue.setUp(setup, chance);
  const events: ClueEvent[] = [];
  let state = clue.open(opening);
  while (clue.status(state) === 'playing') {
    const actor = { seat: clue.waitingFor(state)[0]!, host: false };
    const can = clue.can(state, actor, settings);
    const plain = can.filter((type) => type !== 'mark' && type !== 'accuse');
    ok(plain.length > 0, 'someone can always act without accusing');
    const type = pick(chance, chance.below(12) === 0 ? can : plain);
    const decision =
      chance.below(20) === 0
        ? clue.expire(state, context, ids).events
        : clue.decide(state, actor, actionOf(type, state, actor.seat, chance), context);
    ok(!isRefusal(decision) && decision.length > 0);
    events.push(...decision);
    const before = state;
    state = decision.reduce(clue.evolve, state);
    check(before, state);
  }
  return { events, state };
}

function keepsToTheRules(before: ClueState, after: ClueState) {
  const squares = Object.values(after.tokens).filter((place) => !isRoom(place));
  ok(new Set(squares).size === squares.length, 'no two tokens share a square');
  const moved =
    before.phase !== after.phase ||
    before.current !== after.current ||
    before.asking !== after.asking;
  ok(after.turn === before.turn + Number(moved), 'the turn rises with each new decision');

  const entry = after.log[before.log.length];
  for (const { seat, suspect, out } of before.players) {
    if (out) {
      ok(after.current !== seat, 'a wrong accuser takes no turn');
      const summoned = entry?.type === 'suggestion' && entry.cards[0] === suspect;
      ok(
        summoned || after.tokens[suspect] === before.tokens[suspect],
        'a wrong accuser never walks',
      );
    }
    if (entry?.type === 'suggestion' && entry.by !== seat) {
      const holds = entry.cards.some((card) => after.hands[seat]!.includes(card));
      ok(!(holds && entry.passed.includes(seat)), 'whoever holds a card, in or out, does not pass');
      ok(holds ? after.asking !== null : after.asking !== seat, 'only a holder is asked');
    }
  }
}

const TABLES = [3, 4, 5, 6].flatMap((seats) =>
  MOVEMENTS.flatMap((movement) => ANSWERS.map((answers) => ({ seats, movement, answers }))),
);

test.each(TABLES)('150 random games keep to the rules: %o', ({ seats, ...chosen }) => {
  for (let seed = 0; seed < 150; seed++) {
    const { state } = play(
      seats,
      { ...clue.defaults, ...chosen },
      seed * 10 + seats,
      keepsToTheRules,
    );
    const { hands, solution, start, log, players, shown, winner } = clue.record(state);
    deepStrictEqual([...solution, ...Object.values(hands).flat()].sort(), CARDS.toSorted());
    ok(shown.every(({ from, card }) => hands[from]!.includes(card)));
    ok(players.some(({ seat, out }) => seat === winner && !out));
    const replayed = log.reduce((pieces, entry) => piecesAfter(pieces, entry, players), start);
    deepStrictEqual(replayed, { tokens: state.tokens, weapons: state.weapons });
  }
});

test('a move leaves the same references for bystanders and for the settled log', () => {
  const { events } = play(6, clue.defaults, 4, (before, after) => {
    for (const { seat } of before.players) {
      if ([before.current, before.asking, after.asking].includes(seat)) continue;
      expect(clue.me(after, seat)).toBe(clue.me(before, seat));
    }
    ok(before.log.slice(0, -2).every((entry, index) => entry === after.log[index]));
  });
  expect(events.length).toBeGreaterThan(50);
});
