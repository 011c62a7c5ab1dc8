import { readFileSync } from 'node:fs';
import { seededChance } from '@parlour/engine';
import { parse } from 'csv-parse/sync';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { dividend } from '../src';
import { ledgerCsv, readBoards } from '../src/files';
import { session } from './play';

const OBJECTS = [
  ['umbrella', 'piñata', 'café table', 'pillow', 'trumpet', 'ladder'],
  ['whisk', 'colander', 'toaster', 'rolling pin', 'grater', 'apron'],
  ['coin', 'pizza', 'clock', 'wheel', 'button', 'dartboard'],
];
const BOARDS = { boards: OBJECTS.map((objects, index) => ({ id: `C${index + 1}`, objects })) };
const LABELS = [1, 2, 3, 4, 5, 6].map((n) => `object ${n}`);
const NUMBERED = OBJECTS.map((objects, index) => [String(index + 1), ...objects]);
const TABLE = [['board', ...LABELS], ...NUMBERED];
/** Written by XlsxWriter, and so not by the code that reads it. */
const WORKBOOK = readFileSync(new URL('samples/boards.xlsx', import.meta.url));

const lines = (rows: string[][], delimiter = ',', end = '\n') =>
  rows.map((row) => row.join(delimiter) + end).join('');
const read = (file: string | Uint8Array) =>
  readBoards(typeof file === 'string' ? strToU8(file) : file);
const CLEAN = lines(TABLE);

function withSheet(sheetData: string) {
  const sheet = strToU8(`<worksheet><sheetData>${sheetData}</sheetData></worksheet>`);
  return zipSync({ ...unzipSync(WORKBOOK), 'xl/worksheets/sheet1.xml': sheet });
}

test.each<[string, string | Uint8Array]>([
  ['a clean CSV', CLEAN],
  ['semicolons and Windows line ends', lines(TABLE, ';', '\r\n')],
  ['tabs and old Mac line ends', lines(TABLE, '\t', '\r')],
  ['Excel’s sep= line', `sep=;\n${lines(TABLE, ';')}`],
  ['quotes and padding', lines(TABLE.map((row) => row.map((cell) => ` "${cell} " `)))],
  ['a title row', `Our boards,,,,,,\n${CLEAN}`],
  ['a title with a comma, above semicolons', `Boards, May\n${lines(TABLE, ';')}`],
  ['no header', lines(NUMBERED)],
  ['no number column', lines([LABELS, ...OBJECTS])],
  ['neither', lines(OBJECTS, ', ')],
  [
    'a header in another language',
    lines([['Nr', ...[...'123456'].map((n) => `Ding ${n}`)], ...NUMBERED]),
  ],
  [
    'names for boards, and remarks',
    lines([['name', ...LABELS, 'notes'], ...OBJECTS.map((row) => ['Easy', ...row, 'ok'])]),
  ],
  ['columns in another order', lines(TABLE.map((row) => row.toReversed()))],
  ['a repeated header', lines([...TABLE.slice(0, 2), TABLE[0]!, ...TABLE.slice(2)])],
  [
    'empty rows and columns',
    `\n,,,\n${lines(
      TABLE.map((row) => ['', ...row, '']),
      ',',
      '\n,,,,\n\n',
    )}`,
  ],
  ['typed numbers', OBJECTS.map((row, index) => `${index + 1}. ${row.join(', ')}`).join('\n')],
  ['a fence from a chat', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ['a title right above a list', `Party night\n${lines(OBJECTS, '\n', '\n\n')}`],
  ['one object a line', lines(OBJECTS, '\n', '\n\n')],
  [
    'a titled list with headings and bullets',
    `Ours\n\n${OBJECTS.map((row, n) => [`Board ${n + 1}`, ...row].join('\n- ')).join('\n\n')}`,
  ],
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['UTF-16 with a mark', iconv.encode(lines(TABLE, '\t'), 'utf-16le', { addBOM: true })],
  ['UTF-16 without one', iconv.encode(CLEAN, 'utf-16be')],
  ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ['a workbook', WORKBOOK],
])('the same boards are read from %s', async (_, file) => {
  expect(await read(file)).toMatchObject(BOARDS);
});

test('objects stay text, whatever they look like', async () => {
  const objects = ['<img onerror=x>', '=1+1', '__proto__', '12" ruler', 'bolt, large', '747'];
  const expected = { boards: [{ id: 'C1', objects }] };
  expect(await read(objects.join('\n'))).toMatchObject(expected);
  expect(await read(objects.join(';'))).toMatchObject(expected);
});

test('a first board that is numbered like the others is no header', async () => {
  const rows = ['cup', 'pot'].map((stem) => [...'123456'].map((n) => stem + n));
  expect(await read(lines(rows))).toMatchObject({ boards: { length: 2 } });
});

test.each<[string, string | Uint8Array, string, number | undefined]>([
  ['five objects', `${CLEAN}\n4,a,b,c,d,e\n`, 'boards-not-six', 6],
  [
    'five objects after a number, with no header',
    '1,a,b,c,d,e\n2,f,g,h,i,j\n',
    'boards-not-six',
    1,
  ],
  ['seven objects', 'a,b,c,d,e,f\r\na,b,c,d,e,f,g\r\n', 'boards-not-six', 2],
  ['a missing column', lines(TABLE.map((row) => row.slice(0, -1))), 'boards-not-six', 2],
  ['a lone cell that is not first', `${CLEAN}the end\n`, 'boards-not-six', 5],
  ['a short list', 'a\nb\nc\nd\ne\nf\n\ng\nh\n', 'boards-not-six', 8],
  ['an object twice', 'a,b,c,d,Cup, cup\n', 'boards-repeated', 1],
  ['a very long object', `a,b,c,d,e,${'f'.repeat(41)}`, 'boards-object-too-long', 1],
  ['only spaces between objects', 'a b c d e f\n'.repeat(6), 'boards-no-delimiter', 1],
  ['an open quote', `${CLEAN}\n4,"a,b,c,d,e,f\n${CLEAN}`, 'boards-quote', 6],
  [
    'a stray byte among UTF-8',
    Uint8Array.from([...strToU8('é,ñ,c,d,e,f\ncaf'), 0xe9, ...strToU8(',b,c,d,e,f')]),
    'boards-encoding',
    2,
  ],
  ['nothing', '', 'boards-none', undefined],
  ['a PDF', '%PDF-1.7\n', 'boards-not-text', undefined],
  ['half a workbook', WORKBOOK.subarray(0, 1500), 'boards-damaged', undefined],
  [
    'a cell in the far corner',
    withSheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    'boards-not-six',
    1048576,
  ],
])('a file with %s is refused, with its cause and line', async (_, file, reason, line) => {
  const answer = await read(file);
  expect(answer).toMatchObject({ problem: { code: 'invalid', reason } });
  expect('problem' in answer && answer.problem.line).toBe(line);
});

test('500 boards and 256 KB are read, and one more of either is too large', async () => {
  const board = 'a,b,c,d,e,f\n';
  const tooLarge = { problem: { code: 'too-large' } };
  expect(await read(board.repeat(500))).toMatchObject({ boards: { length: 500 } });
  expect(await read(board.repeat(501))).toMatchObject(tooLarge);
  expect(await read(board.padEnd(256 * 1024, '\n'))).toMatchObject({ boards: { length: 1 } });
  expect(await read(board.padEnd(256 * 1024 + 1, '\n'))).toMatchObject(tooLarge);
});

test('a small workbook that unpacks to a huge one is too large', async () => {
  expect(await read(withSheet(' '.repeat(3_000_000)))).toMatchObject({
    problem: { code: 'too-large', reason: 'boards-unpacked' },
  });
});

test('a file with bytes changed at random gives whole boards or a problem', async () => {
  const chance = seededChance(5);
  for (let attempt = 0; attempt < 300; attempt++) {
    const bytes = Uint8Array.from(attempt % 2 ? WORKBOOK : strToU8(CLEAN));
    for (let n = 0; n < 3; n++) bytes[chance.below(bytes.length)] = chance.below(256);
    const answer = await read(bytes);
    if ('problem' in answer) expect(answer.problem.message).toMatch(/\.$/);
    else for (const { objects } of answer.boards) expect(new Set(objects).size).toBe(6);
  }
});

describe('the ledger’s CSV', () => {
  const game = session({ players: 3, target: 'stapler' }).writeClues().buy('look');
  game.challenge('c', 'look').buy('where').guess('rake').next().playRound().playRound();
  const rows = (names: Record<string, string>, delimiter = ','): string[][] =>
    parse(ledgerCsv({ ...dividend.record(game.state), names, unfinished: false }), {
      bom: true,
      delimiter,
      relax_quotes: true,
      relax_column_count: true,
    });

  test('has a row for each round, with refunds marked', () => {
    const [header, first, ...rest] = rows({ a: 'Zoë, "Z"' });
    expect(Object.fromEntries(header!.map((name, index) => [name, first![index]]))).toEqual({
      round: '1',
      decoder: 'Zoë, "Z"',
      board: '10',
      purchases: 'LOOK (refunded) + WHERE',
      'coins spent': '1',
      target: 'stapler',
      guess: 'rake',
      points: '0',
      'coins left': '5',
      'starting coins': '6',
      'final score': '15',
      'coins dropped': '0',
      unfinished: 'false',
    });
    expect(rest).toHaveLength(2);
  });

  test.each([',', ';'])('holds no formula for a spreadsheet that splits at %s', (delimiter) => {
    const cells = rows({ a: '=1+1', b: '@SUM(A1)', c: 'x;=2+2' }, delimiter).flat();
    expect(cells.join()).toContain('=1+1');
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });
});
