import { clue } from '@parlour/clue';
import { dividend } from '@parlour/dividend';
import { illegal, seededChance } from '@parlour/engine';
import { thimble } from '@parlour/thimble';
import { expect, test } from 'vitest';
import { checkConformance } from './suite';
import { waysToPlay } from './ways';

/** A change to one member of a game, which is given what the honest member answers. */
const twist = (game, member: string, change) => ({
  ...game,
  [member]: (...args) => change(game[member](...args), ...args),
});

async function conformanceOf({ id }) {
  return (await import(`../../../../packages/${id}/test/conformance.ts`)).conformance;
}

test.each([
  ['`can` lists too much', twist(thimble, 'can', () => ['lift']), '`can` lists [lift] where []'],
  [
    '`can` leaves a move out',
    twist(clue, 'can', (types) => types.filter((type) => type !== 'passage')),
    /`can` lists .* where .*passage/,
  ],
  [
    'the table waits for the wrong player',
    twist(thimble, 'waitingFor', (_, { players }) => players.slice(1)),
    'none of them can act',
  ],
  [
    'the turn of a player who has left comes round',
    twist(thimble, 'depart', () => []),
    'none of them can act',
  ],
  [
    'the last move never comes',
    twist(thimble, 'evolve', (hunt, before) => (hunt.winner ? before : hunt)),
    'does not end',
  ],
  [
    'the state holds what JSON does not',
    twist(thimble, 'evolve', (hunt) => ({ ...hunt, lifted: new Set() })),
    'stored as JSON',
  ],
  [
    'a rule leans on the order of keys',
    twist(thimble, 'record', (_, { peeks }) => ({ peeks: { first: Object.values(peeks)[0] } })),
    'stored as JSON',
  ],
  [
    'a view has a field that its schema lacks',
    twist(thimble, 'me', (me) => me && { ...me, seat: 'mine' }),
    'Its me does not fit its schema',
  ],
  [
    'the table shows the hands',
    twist(clue, 'table', (table, { hands }) => ({ ...table, hands })),
    'A secret reaches the table',
  ],
  [
    'a seat is shown the envelope',
    twist(clue, 'me', (me, { envelope }) => me && { ...me, solution: envelope }),
    /A secret reaches s\d/,
  ],
  [
    'a shown card is copied into the public part of the state',
    twist(clue, 'evolve', (state, _, { type, card }) =>
      type === 'showed' ? { ...state, roll: card.length % 2 ? 1 : 2 } : state,
    ),
    'A secret reaches',
  ],
  [
    'a draft raises the turn',
    twist(dividend, 'evolve', (session, _, { type }) =>
      type === 'drafted' ? { ...session, turn: session.turn + 1 } : session,
    ),
    'A secret reaches',
  ],
  [
    'the table waits only for those with a slip to seal',
    twist(dividend, 'waitingFor', (seats, { phase, round }) =>
      phase === 'writing'
        ? Object.values(round.slips).flatMap(({ sealed, writer }) => (sealed ? [] : writer))
        : seats,
    ),
    'A secret reaches',
  ],
  [
    'a refusal depends on the thimble',
    twist(thimble, 'decide', (decision, hunt, _actor, { cup }) =>
      decision.code && cup === hunt.thimble ? illegal('so-close', 'So close.') : decision,
    ),
    'tells a secret',
  ],
])('the suite notices when %s', async (_fault, game, complaint) => {
  const conformance = await conformanceOf(game);
  expect(() => checkConformance(game, conformance)).toThrow(complaint);
});

test('a game cannot pass by declaring no secret, or by leaving a move out', async () => {
  const conformance = await conformanceOf(thimble);
  expect(() => checkConformance(thimble, { ...conformance, disguise: (past) => past })).toThrow(
    'never changes anything',
  );
  const action = thimble.schemas.action.or(clue.schemas.action.options[0]);
  const idle = { ...thimble, schemas: { ...thimble.schemas, action } };
  expect(() => checkConformance(idle, conformance)).toThrow('No [roll]');
});

test('the ways to play have every size of table and every value of every setting', () => {
  const ways = waysToPlay(clue, 4, seededChance(1));
  const met = (name) => new Set(ways.map(({ settings }) => settings[name]));
  expect(new Set(ways.map(({ players }) => players))).toEqual(new Set([3, 4, 5, 6]));
  expect(met('assist')).toEqual(new Set(['off', 'facts', 'full']));
  expect(met('seconds')).toEqual(new Set([null, 5]));
});

test.each([
  [clue, ['movement', 'answers', 'showing'], 4 * 3 * 2 * 2],
  [dividend, ['mode'], 10 + 11],
])(
  '$id is played at every size of table with every mix of its main settings',
  async (game, names, mixes) => {
    const ways = waysToPlay(game, 1, seededChance(1), await conformanceOf(game));
    const met = ways.map(({ players, settings }) =>
      String([players, names.map((name) => settings[name])]),
    );
    expect(new Set(met).size).toBe(mixes);
  },
);
