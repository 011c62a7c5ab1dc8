import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clue, type Room, type Suspect, type Weapon } from '../../src';
import { solve } from '../../src/deduction';
import { record } from '../../src/record';
import { honoursOf, positionAt } from '../../src/review';
import { QUICK, turnNumbers } from '../../src/rules';
import { botGame } from '../deduction/games';
import { Table } from '../table';

const RELEASED = new URL(
  '../../../../apps/server/test/fixtures/format-1/seen.json',
  import.meta.url,
);

const honours = (table: Table) => honoursOf(record(table.state));
const quick = () => new Table({ movement: 'rooms' });

function ask(table: Table, suspect: Suspect, weapon: Weapon, room: Room) {
  table.move(room).suggest(suspect, weapon);
  const { asking } = table.view;
  return asking ? table.show(table.me(asking).showable[0]!) : table;
}

function abandoned(table: Table) {
  table.state = clue.abandon(table.state).reduce(clue.evolve, table.state);
  return table;
}

test('a question that nobody can answer teaches most, and its asker knows first', () => {
  const table = ask(ask(quick(), 'white', 'wrench', 'kitchen').end(), 'plum', 'rope', 'library');
  const [first, question] = honours(table.accuse('plum', 'rope', 'library'));
  expect(first).toEqual({ type: 'first', seats: ['bo'], turn: 2 });
  expect(question).toEqual({
    type: 'question',
    seats: ['bo'],
    turn: 2,
    cards: ['plum', 'rope', 'library'],
    before: 4 * 5 * 7,
    after: 1,
  });
});

test('a right accusation among many solutions is a leap, and not knowledge', () => {
  const table = ask(quick(), 'white', 'wrench', 'ballroom').accuse('plum', 'rope', 'library');
  expect(honours(table)).toEqual([{ type: 'leap', seats: ['ann'], turn: 1, left: 4 * 5 * 6 }]);
});

test('an early end names who came closest, and nothing if nobody has learned anything', () => {
  expect(honours(abandoned(quick()))).toEqual([]);
  const table = abandoned(ask(quick(), 'white', 'wrench', 'ballroom'));
  // From 150 solutions to 120 is too little for the question to be honoured.
  expect(honours(table)).toEqual([{ type: 'closest', seats: ['ann'], turn: 1, left: 4 * 5 * 6 }]);
});

test('an answer that leaves two thirds of the solutions is just enough for an honour', () => {
  const game = record(quick().state);
  // Ann asks with two cards of her own, and her five suspects become four, three and two.
  const log = (['mustard', 'white', 'green'] as const).map(
    (suspect) => record(ask(quick(), suspect, 'candlestick', 'study').state).log,
  );
  const question = (count: number) =>
    honoursOf({ ...game, log: log.slice(0, count).flat() }).find(({ type }) => type === 'question');
  expect(question(2)).toBeUndefined();
  expect(question(3)).toMatchObject({ seats: ['ann'], before: 3 * 5 * 6, after: 2 * 5 * 6 });
});

test('the boldest bluff has most of its asker’s own cards, and two at least', () => {
  const table = ask(quick(), 'scarlet', 'wrench', 'ballroom').end();
  const bluff = () => honours(table).find(({ type }) => type === 'bluff');
  expect(bluff()).toBeUndefined();
  ask(table, 'mustard', 'knife', 'study').end();
  expect(bluff()).toMatchObject({ seats: ['bo'], turn: 2, held: 2 });
  ask(table, 'green', 'revolver', 'ballroom');
  expect(bluff()).toMatchObject({ seats: ['cy'], turn: 3, held: 3 });
});

test('a question that the clock chose earns its asker nothing', () => {
  const game = record(ask(quick(), 'scarlet', 'candlestick', 'library').state);
  const types = (log) => honoursOf({ ...game, log }).map(({ type }) => type);
  expect(types(game.log)).toEqual(['closest', 'question', 'bluff']);
  expect(types(game.log.map((said) => ({ ...said, timedOut: true })))).toEqual(['closest']);
});

test('a look in the envelope after a wrong accusation earns nothing', () => {
  const table = quick().accuseWrongly().accuseWrongly().accuseWrongly();
  expect(table.view.winner).toBe('di');
  expect(honours(table).filter(({ type }) => type !== 'closest')).toEqual([]);
});

/** Holds each honour against the solver, asked afresh. Returns the kinds that it met. */
function audit(game): string[] {
  const seats = game.players.map(({ seat }) => seat);
  const turns = turnNumbers(game.log);
  const isOut = (step, seat) =>
    game.log.slice(0, step).some((said) => said.by === seat && said.correct === false);
  const left = (step, seat) =>
    isOut(step, seat) ? NaN : solve(positionAt(game, step, seat)).solutions.length;
  const falls = game.log.flatMap(({ type, by }, entry) =>
    (type === 'suggestion' ? seats : []).map((seat) => {
      const [before, after] = [left(entry, seat), left(entry + 1, seat)];
      return { seat, own: seat === by, turn: turns[entry], entry, before, after };
    }),
  );
  const all = honoursOf(game);
  const taught = all.find(({ type }) => type === 'question');
  return all.map((honour) => {
    if (honour.type === 'first') {
      const { entry, turn } = falls.find(({ after }) => after === 1);
      const knew = seats.filter((seat) => left(entry + 1, seat) === 1);
      expect(honour).toMatchObject({ turn, seats: knew });
      if (knew.length > 1) return 'shared';
    }
    if (honour.type === 'question' || honour.type === 'ear') {
      const [{ seat, turn, entry, before, after }] = falls
        .filter(({ own, after }) => after > 0 && own === (honour.type === 'question'))
        .filter(({ turn }) => honour === taught || turn !== taught?.turn)
        .sort((one, other) => one.after / one.before - other.after / other.before);
      const { by, cards } = game.log[entry];
      expect(honour).toMatchObject({ seats: [seat], turn, cards, before, after });
      if (honour.type === 'ear') expect(honour.asker).toBe(by);
      expect(after * 3).toBeLessThanOrEqual(before * 2);
    }
    return honour.type;
  });
}

test('the honours of bots’ games are true, in each way to play', () => {
  const ways = [{}, QUICK, { ...QUICK, answers: 'everyone' }];
  const met = ways.flatMap((settings) =>
    [0, 1, 2, 3].flatMap((seed) =>
      audit(record(botGame(['novice', 'novice', 'novice'], seed, { settings }))),
    ),
  );
  expect(met).toEqual(expect.arrayContaining(['first', 'shared', 'question', 'ear']));
});

test('released records have honours, unless a leaver’s game ended before a move', () => {
  const records = JSON.parse(readFileSync(RELEASED, 'utf8'))
    .rooms.flatMap(({ records }) => records)
    .filter(({ game }) => game === 'clue');
  expect(records.map((game) => audit(game))).toEqual([['closest'], []]);
});
