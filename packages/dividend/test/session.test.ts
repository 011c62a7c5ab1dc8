import { describe, expect, test } from 'vitest';
import { dividend } from '../src';
import { BUILT_IN_BOARDS, CHANNEL_IDS, type BoardsSeen } from '../src/table';
import { CLUES, HOST, session, setupOf } from './play';

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const OWN = ['C1', 'C2', 'C3'].map((id) => ({ id, objects: [...'123456'].map((n) => id + n) }));

function wholeSession(options: Parameters<typeof session>[0]) {
  const game = session(options);
  while (game.table.phase !== 'over') game.playRound();
  return game;
}

test('the worked example: WHERE alone finds the stapler, for 5 points and 7 coins', () => {
  const clues = { ...CLUES, do: 'joins paper sheets with bent metal' };
  const game = session({ target: 'stapler' }).write('do', clues.do).writeClues();
  expect(game.buy('where').guess('stapler').table.ledger).toEqual([
    {
      round: 1,
      decoder: 'a',
      board: '10',
      purchases: ['where'],
      refunded: [],
      spent: 1,
      target: 'stapler',
      guess: 'stapler',
      points: 5,
      coinsLeft: 7,
      clues,
      writers: { where: 'b', look: 'c', do: 'd' },
    },
  ]);
});

test('the purse starts at 2 coins a player, or 1 when tough', () => {
  expect(session({ players: 5 }).table).toMatchObject({ startingCoins: 10, purse: 10 });
  expect(session({ players: 5, tough: true }).table).toMatchObject({ startingCoins: 5, purse: 5 });
});

test.each(SIZES)('%i players each decode once in order, and write each channel once', (players) => {
  const { ledger } = wholeSession({ players }).table;
  const seats = [...'abcdefghijkl'].slice(0, players);
  expect(ledger.map((row) => row.decoder)).toEqual(seats);
  for (const channel of CHANNEL_IDS) {
    expect(ledger.map((row) => row.writers[channel]).sort()).toEqual(seats);
  }
  for (const { writers, decoder } of ledger) {
    expect(Object.values(writers)).not.toContain(decoder);
    expect(new Set(Object.values(writers)).size).toBe(Math.min(3, players - 1));
  }
  expect(new Set(ledger.map((row) => row.board)).size).toBe(players);
});

test('with three players each has the double duty once', () => {
  const doubled = wholeSession({ players: 3 }).table.ledger.map(({ writers }) =>
    Object.values(writers).find((seat, index, all) => all.indexOf(seat) !== index),
  );
  expect(doubled.sort()).toEqual(['a', 'b', 'c']);
});

describe('boards', () => {
  test('there are 18 built in, each of six different objects', () => {
    expect(BUILT_IN_BOARDS.map(({ objects }) => new Set(objects).size)).toEqual(Array(18).fill(6));
  });

  test('a room sees every board once before it sees any twice', () => {
    let memory: BoardsSeen | null = null;
    const seen = [1, 2, 3].flatMap((seed) => {
      const game = wholeSession({ players: 6, seed, memory });
      memory = dividend.remember!(game.state, memory);
      return game.table.ledger.map((row) => row.board);
    });
    expect(new Set(seen).size).toBe(18);
  });

  test('a board that an abandoned session never showed does not count as seen', () => {
    expect(Object.values(dividend.remember!(session().abandon().state, null))).toEqual([1]);
  });

  test('a room plays with its own boards alone, mixed in, or not at all', () => {
    // Four rounds outlast the three boards of their own, which come first.
    const used = (boards: 'built-in' | 'custom' | 'both') =>
      new Set(
        Array.from({ length: 300 }, (_, seed) => {
          const { opening } = session({
            players: boards === 'both' ? 4 : 3,
            supplies: OWN,
            boards,
            seed,
          });
          return [opening.first.board, ...opening.deck].map(({ id }) => id);
        }).flat(),
      ).size;
    expect([used('custom'), used('both'), used('built-in')]).toEqual([3, 21, 18]);
  });

  test('among boards seen equally often, the host’s come first', () => {
    const firstOwn = (memory) => {
      const { first, deck } = session({ supplies: OWN, boards: 'both', memory }).opening;
      return [first.board, ...deck].map((board) => OWN.includes(board));
    };
    expect(firstOwn(null)).toEqual([true, true, true, false]);
    const seen = Object.fromEntries(OWN.map(({ objects }) => [objects.join('|'), 1]));
    expect(firstOwn(seen)).toEqual([false, false, false, false]);
  });

  test('a session cannot start with fewer boards than players', () => {
    const why = (players: number) =>
      dividend.whyNotStart!(setupOf({ players, boards: 'custom', supplies: OWN }));
    expect(why(3)).toBeNull();
    expect(why(4)).toMatchObject({ code: 'illegal', reason: 'too-few-boards' });
  });
});

test('the target is drawn evenly from the six', () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 3000; seed++) {
    const { board, target } = session({ seed }).opening.first;
    counts[board.objects.indexOf(target)]++;
  }
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(70);
});

test('the score is 5 for each right guess and 1 for each coin left, set at the end', () => {
  const game = session({ players: 3 }).playRound('where').playRound('do').writeClues();
  game.guess(game.table.board.objects.find((object) => object !== game.desk.target));
  expect(game.table.score).toBeNull();
  expect(game.next().table).toMatchObject({ phase: 'over', points: 10, purse: 2, score: 12 });
  expect(dividend.summary(game.state)).toEqual({
    tough: false,
    rounds: 3,
    correct: 2,
    score: 12,
    perRound: 4,
  });
});

test('the most that can be scored is 7 a player, or 6 when tough', () => {
  expect(wholeSession({ players: 5 }).table.score).toBe(35);
  expect(wholeSession({ players: 5, tough: true }).table.score).toBe(30);
});

test('the decoder or the host moves on from the reveal, and no helper does', () => {
  const game = session().writeClues().guess();
  expect(game.refusal('b', { type: 'next' })?.code).toBe('forbidden');
  expect(game.refusal(HOST, { type: 'next' })).toBeNull();
  expect(game.act('a', { type: 'next' }).table).toMatchObject({ round: 2, decoder: 'b' });
});

test('the turn rises with a phase, a purchase, a challenge and a ruling, and nothing else', () => {
  const game = session();
  const rises = (move: () => unknown) => {
    const before = game.table.turn;
    move();
    return game.table.turn - before;
  };
  expect(
    rises(() =>
      game.write('where').write('look').act('b', { type: 'reopen', channel: 'look' }).write('look'),
    ),
  ).toBe(0);
  expect(rises(() => game.write('do'))).toBe(1);
  expect(rises(() => game.buy('where'))).toBe(1);
  expect(rises(() => game.challenge('a', 'where'))).toBe(1);
  expect(rises(() => game.rule('c', false))).toBe(1);
  expect(rises(() => game.expire())).toBe(0);
  expect(rises(() => game.expire())).toBe(1);
  expect(rises(() => game.next())).toBe(1);
});

test('an abandoned session opens its target and sealed clues, but no draft or note', () => {
  const game = session({ target: 'stapler' })
    .write('where')
    .act('c', { type: 'draft', channel: 'look', text: 'whispered' })
    .act('c', { type: 'note', text: 'whispered' })
    .abandon();
  const record = dividend.record(game.state);
  expect(record.cutShort).toEqual({
    decoder: 'a',
    board: '10',
    target: 'stapler',
    clues: { where: 'office desk', look: null, do: null },
  });
  expect(game.table).toMatchObject({ phase: 'over', unfinished: true, cutShort: record.cutShort });
  expect(JSON.stringify([record, game.table])).not.toContain('whispered');
  expect(dividend.summary(game.state).perRound).toBeNull();
});
