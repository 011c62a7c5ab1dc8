import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dividend } from '../src';
import { honoursOf, type Channel } from '../src/table';
import { futures } from './futures-play';
import { session, type Play } from './play';

const RELEASED = new URL('../../../apps/server/test/fixtures/format-1/seen.json', import.meta.url);

function told(record: Parameters<typeof honoursOf>[0]) {
  return honoursOf(record).map(({ row, ...honour }) => ({ ...honour, round: row.round }));
}

const honours = (game: Play) => told(dividend.record(game.state));
const honour = (game: Play, type: string) => honours(game).find((one) => one.type === type);
const writer = (game: Play, round: number, channel: Channel) =>
  game.table.ledger[round - 1].writers[channel];
const decoy = (game: Play) =>
  game.table.board.objects.find((object) => object !== game.state.round.target);

function miss(game: Play, ...purchases: Channel[]) {
  game.writeClues();
  for (const channel of purchases) game.buy(channel);
  return game.guess(decoy(game)).next();
}

test('the cheapest right guess is the first at that price, shared by those who matched it', () => {
  const game = session({ players: 5 }).playRound('look');
  miss(game).playRound('where').playRound('do').playRound('where');
  expect(honour(game, 'cheapest')).toMatchObject({ seats: ['c', 'e'], round: 3, matched: 1 });
  expect(told(game.table)).toEqual(honours(game));
});

test('a guess that had a clue for nothing does not tie with one that had none', () => {
  const game = session().writeClues().buy('do').challenge('b', 'do');
  game.rule('c', true).guess().next().playRound().abandon();
  expect(honour(game, 'cheapest')).toMatchObject({ seats: ['b'], round: 2, matched: 0 });
});

test('the clue that sold it is one bought alone, the cheapest and then the latest', () => {
  const game = session({ players: 6 }).playRound('where').playRound('where').playRound('look');
  miss(game, 'where').playRound().playRound('where', 'look');
  const seats = [writer(game, 2, 'where')];
  expect(honour(game, 'sold')).toEqual({ type: 'sold', seats, round: 2, channel: 'where' });
});

test('of two clues, the second sold it', () => {
  const game = session().playRound('look', 'where').abandon();
  expect(honour(game, 'sold')).toMatchObject({ channel: 'where' });
});

test('no clue sold a guess that was blind, or that followed a clue struck out', () => {
  const game = session().playRound().writeClues().buy('where').challenge('b', 'where');
  game.rule('c', true).buy('look').guess().abandon();
  expect(honours(game)).toEqual([{ type: 'cheapest', seats: ['a'], round: 1, matched: 0 }]);
});

test('the longest run is of three or more, and the first of equals', () => {
  const game = miss(session({ players: 10 }).playRound().playRound());
  expect(honour(game, 'run')).toBeUndefined();
  miss(game.playRound().playRound().playRound()).playRound().playRound().playRound();
  const run = { seats: ['d', 'e', 'f'], round: 4, length: 3, last: { round: 6 } };
  expect(honour(game, 'run')).toMatchObject(run);
});

test('the best hunches are the most that were right, and a tie is shared', () => {
  const game = futures({ players: 8 }).sealAll();
  const hunches = (right: string[], wrong: string[] = []) => {
    for (const seat of right) game.hunch(seat, game.state.round.target);
    for (const seat of wrong) game.hunch(seat, decoy(game));
    game.playRound('where');
  };
  hunches(['e'], ['f']);
  hunches(['g', 'h'], ['f']);
  expect(honour(game, 'hunches')).toMatchObject({ seats: ['e', 'g', 'h'], right: 1, round: 1 });
  hunches(['h']);
  expect(honour(game, 'hunches')).toMatchObject({ seats: ['h'], right: 2, round: 2 });
  expect(honours(game).map(({ type }) => type)).toEqual(['cheapest', 'sold', 'hunches']);
});

test('with no right guess, a sealed clue and a red herring are told, and no decoder is named', () => {
  const game = miss(miss(miss(session({ players: 3 }), 'do'), 'where'));
  expect(honours(game)).toEqual([
    { type: 'unsold', seats: [writer(game, 1, 'look')], round: 1, channel: 'look' },
    { type: 'herring', seats: [], round: 1, guess: game.table.ledger[0].guess },
  ]);
});

test('a void slip is no clue, and a pass is no red herring', () => {
  const game = futures({ players: 2 }).closeWriting().act('a', { type: 'pass' }).abandon();
  expect(honours(game)).toEqual([]);
});

test('a leaver keeps an honour, and a round that was cut short gives none', () => {
  const game = session().playRound('look').leave('a').writeClues().buy('where').abandon();
  expect(honour(game, 'cheapest')).toMatchObject({ seats: ['a'], round: 1, matched: 0 });
  expect(honours(session().writeClues().buy('where').abandon())).toEqual([]);
});

test('released records have honours', () => {
  const records = JSON.parse(readFileSync(RELEASED, 'utf8'))
    .rooms.flatMap(({ records }) => records)
    .filter(({ game }) => game === 'dividend');
  expect(records.map((record) => told(record).map(({ type, round }) => [type, round]))).toEqual([
    [
      ['unsold', 1],
      ['herring', 5],
    ],
    [
      ['cheapest', 1],
      ['unsold', 2],
      ['herring', 3],
    ],
  ]);
});
