import { expect, test } from 'vitest';
import { dividend } from '../src';
import { session } from './play';

test('a leaver’s unsealed slip goes to the least busy helper, and their round and its coins go', () => {
  const game = session({ players: 5 }).leave('b');
  expect(game.desk.slips.where.writer).toBe('e');
  expect(game.table).toMatchObject({ rounds: 4, purse: 8, startingCoins: 8, droppedCoins: 2 });
  expect(game.me('b')).toBeNull();
  expect(game.can('b')).toEqual([]);
  expect(game.playRound().table).toMatchObject({ round: 2, decoder: 'c' });
});

test('a slip that a leaver sealed stays theirs, until a helper reopens it', () => {
  const game = session({ players: 5 }).write('where').leave('b');
  expect(game.desk.slips.where.writer).toBe('b');
  expect(game.act('d', { type: 'reopen', channel: 'where' }).desk.slips.where.writer).toBe('d');
});

test('a round under way is refunded and dropped, and the next takes its number on a new board', () => {
  const game = session().writeClues().buy('do');
  const { board } = game.table;
  expect(game.leave('a').table).toMatchObject({
    round: 1,
    rounds: 3,
    decoder: 'b',
    purse: 6,
    spent: 0,
  });
  expect(game.table.board).not.toEqual(board);
});

test('someone who has guessed leaves their row and the purse as they are', () => {
  const game = session().writeClues().buy('where').guess().leave('a');
  expect(game.table).toMatchObject({ phase: 'reveal', rounds: 4, purse: 7, points: 5 });
  expect(game.next().table).toMatchObject({ round: 2, decoder: 'b' });
});

test('a dropped share never takes the purse below 0', () => {
  const game = session({ players: 5 }).playRound('do').playRound('do').playRound('do').leave('e');
  expect(game.table).toMatchObject({ purse: 0, startingCoins: 9 });
});

test('with two players and a round to play, the session ends unfinished', () => {
  expect(session({ players: 3 }).leave('c').table).toMatchObject({
    phase: 'over',
    unfinished: true,
  });
});

test('with no round left to play, it ends finished', () => {
  const lastRound = () => session({ players: 3 }).playRound().playRound();
  const finished = { phase: 'over', unfinished: false };
  expect(lastRound().leave('c').table).toMatchObject({
    ...finished,
    round: 2,
    rounds: 2,
    score: 14,
  });
  expect(lastRound().writeClues().guess().leave('a').next().table).toMatchObject(finished);
});

test('a challenge leaves with its challenger', () => {
  const game = session().writeClues().buy('where').challenge('c', 'where').leave('c');
  expect(game.table.challenge).toBeNull();
  expect(game.can('a')).toContain('guess');
});

test('a challenge that nobody is left to rule on waits for its challenger', () => {
  const game = session({ players: 3 }).playRound().playRound().writeClues().buy('look').guess();
  game.leave('b').challenge('a', 'look');
  expect(dividend.waitingFor(game.state)).toEqual(['a']);
  expect(game.can('a')).toContain('withdraw');
});

test('slips that an empty purse left unsealed are not handed on at the reveal', () => {
  const game = session({ players: 3, tough: true }).playRound('do');
  game.guess().next().guess().leave('b').leave('a');
  expect(game.next().table).toMatchObject({ phase: 'over', unfinished: false });
});
