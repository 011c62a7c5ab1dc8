import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { dividend } from '../src';
import { ledgerCsv } from '../src/files';
import { ledgerOf } from '../src/table';
import { futures } from './futures-play';
import { session } from './play';
import { wander } from './wander';

const SESSIONS = 600;
/** What the sessions must meet between them. */
const CASES = [
  ...['classic', 'futures'].flatMap((mode) =>
    ['writing', 'shopping', 'reveal', 'over'].map((phase) => `${mode}: a leaver, then ${phase}`),
  ),
  'a void slip',
  'a purchase in a round cut short',
  'a refund in a round cut short',
  'a last round dropped',
  'an end while a lap is written',
];

function recordOf({ state }) {
  return { ...dividend.record(state), unfinished: state.unfinished, names: {} };
}

function inFirstFormat(record) {
  return {
    ...record,
    moves: record.moves.map(({ paid: _paid, points: _points, ...move }) => move),
  };
}

function fileOf(game) {
  return parse(ledgerCsv(recordOf(game)), { bom: true, columns: true });
}

function asWritten({ lines, startingCoins, score, unfinished }) {
  return lines.map((line) => ({
    round: `${line.round}`,
    decoder: line.decoder ?? '',
    board: line.board ?? '',
    purchases: line.purchases
      .map(
        (channel) => channel.toUpperCase() + (line.refunded.includes(channel) ? ' (refunded)' : ''),
      )
      .join(' + '),
    'coins spent': `${line.spent}`,
    target: line.target ?? '',
    guess: line.guess ?? '',
    points: `${line.points ?? ''}`,
    'coins left': `${line.coinsLeft}`,
    'starting coins': `${startingCoins}`,
    'final score': `${score}`,
    'coins dropped': `${line.dropped}`,
    unfinished: `${unfinished}`,
  }));
}

/** As someone with a spreadsheet would check it, from the prices and the cells alone. */
function expectToAddUp(rows, { opening, table }) {
  let [purse, points] = [opening.coins, 0];
  for (const row of rows) {
    const prices = row.purchases
      .split(' + ')
      .map((name) => ({ WHERE: 1, LOOK: 2, DO: 3 })[name] ?? 0);
    expect(Number(row['coins spent'])).toBe(prices.reduce((sum, price) => sum + price));
    purse -= Number(row['coins spent']) + Number(row['coins dropped']);
    points += Number(row.points);
    expect([row['starting coins'], row['coins left']]).toEqual([`${opening.coins}`, `${purse}`]);
    expect(purse).toBeGreaterThanOrEqual(0);
  }
  expect([purse, points + purse]).toEqual([table.purse, table.score]);
  expect(rows.at(-1)['final score']).toBe(`${table.score}`);
}

test(`${SESSIONS} random ledgers add up at every step, and are the same on screen, in the review and in the file`, () => {
  const met = new Set();
  for (let seed = 0; seed < SESSIONS; seed++) {
    let game;
    const dropped = [];
    let [round, droppedBefore] = [1, 0];
    for (game of wander(seed)) {
      const { purse, droppedCoins, mode, phase } = game.state;
      if (droppedCoins > droppedBefore) met.add(`${mode}: a leaver, then ${phase}`);
      dropped[round] = (dropped[round] ?? 0) + droppedCoins - droppedBefore;
      [round, droppedBefore] = [game.state.round.number, droppedCoins];
      const { coinsLeft, lines } = ledgerOf(game.table);
      if (
        coinsLeft !== purse ||
        lines.some((line) => line.dropped !== (dropped[line.round] ?? 0))
      ) {
        throw new Error(`Seed ${seed}: the ledger has lost track of the purse.`);
      }
      if (game.state.round.voided.length > 0) met.add('a void slip');
    }
    const shown = ledgerOf(game.table);
    expect(ledgerOf(recordOf(game))).toEqual(shown);
    expect(ledgerOf(inFirstFormat(recordOf(game)))).toEqual(shown);
    expect(fileOf(game)).toEqual(asWritten(shown));
    expectToAddUp(fileOf(game), game);
    const { score, perRound } = dividend.summary(game.state);
    expect(shown).toMatchObject({ score, perRound });

    const { points, spent, refunded, decoder } = shown.lines.at(-1);
    if (points === null && spent > 0) met.add('a purchase in a round cut short');
    if (points === null && refunded.length > 0) met.add('a refund in a round cut short');
    if (points === null && !shown.unfinished) met.add('a last round dropped');
    if (decoder === null) met.add('an end while a lap is written');
  }
  expect(CASES.filter((one) => !met.has(one))).toEqual([]);
});

test('eight start and two leave: the file starts with 16 coins, and says where 4 went', () => {
  const game = session({ players: 8 })
    .leave('h')
    .writeClues()
    .buy('look')
    .guess()
    .leave('g')
    .next();
  while (game.table.phase !== 'over') game.playRound();
  const rows = fileOf(game);
  expect(Object.keys(rows[0]).slice(-3)).toEqual(['final score', 'coins dropped', 'unfinished']);
  expect(rows.map((row) => row['coins dropped']).join('')).toBe('400000');
  expect(rows[0]).toMatchObject({
    'starting coins': '16',
    'coins left': '10',
    'final score': '40',
  });
});

test('an abandoned session is marked, and its last purchase has a row', () => {
  const rows = fileOf(session().playRound('where').writeClues().buy('look').abandon());
  expect(rows).toMatchObject([
    { points: '5', 'coins left': '7', unfinished: 'true' },
    {
      decoder: 'b',
      purchases: 'LOOK',
      guess: '',
      points: '',
      'coins left': '5',
      unfinished: 'true',
    },
  ]);
});

test('a session that ends before any round opens still has its figures in the file', () => {
  expect(fileOf(futures({ players: 2 }).abandon())).toMatchObject([
    { board: '', target: '', 'starting coins': '12', 'final score': '12', unfinished: 'true' },
  ]);
});

test('the line of a round under way has its purchases, and no target', () => {
  expect(ledgerOf(session().writeClues().buy('look').table).lines).toMatchObject([
    { decoder: 'a', spent: 2, coinsLeft: 6, target: null, points: null },
  ]);
});
