import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { notesOn, objectsIn, read, SIX, THREE, turned, type Boards } from './read';

/** Written by XlsxWriter: sheets of notes, boards in rows, boards in columns, ideas, and a hidden one. */
const SHOWN = readFileSync(new URL('../fixtures/shown.xlsx', import.meta.url));
const BOARDS = [
  ['747', 'TRUE', '0.3', '50%', '007', '1 Mar'],
  ['teapot', 'lamp', 'bicycle', 'sofa', 'piano', 'broom'],
  SIX[3],
  SIX[4],
];

const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const rows = (all: Boards) => all.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
const ERROR = '<c t="e"><v>#REF!</v></c>';

function workbook(sheets: readonly string[], strings = '') {
  const each = (write: (n: number) => string) => sheets.map((_, n) => write(n)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook>${each((n) => `<sheet name="S${n}" r:id="r${n}"/>`)}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<all>${each((n) => `<one Id="r${n}" Type="x/worksheet" Target="${n}.xml"/>`)}</all>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    ...Object.fromEntries(sheets.map((xml, n) => [`xl/${n}.xml`, `<worksheet>${xml}</worksheet>`])),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

test('a workbook is read as the spreadsheet shows it, and the rest is told', async () => {
  expect(await objectsIn(SHOWN)).toEqual(BOARDS);
  expect(await notesOn(SHOWN)).toMatchObject({
    hidden: ['Drafts', 'secret', '-', 'old, older, oldest, gone, past, former'],
    sheets: ['Notes', 'Ideas'],
    'by-column': ['kitchen', 'wardrobe'],
  });
});

test('parts are found by their links, wherever they are', async () => {
  const moved = (text: string) =>
    text
      .replace('xl/workbook.xml', 'book/Main.xml')
      .replace('xl/_rels/workbook', 'book/_rels/Main')
      .replaceAll('xl/worksheets/', 'my pages/')
      .replaceAll('"worksheets/', '"../my%20pages/')
      .replace('xl/sharedStrings.xml', 'words.xml')
      .replace('"sharedStrings.xml', '"/words.xml')
      .replace('xl/styles.xml', 'book/styles.xml');
  const parts = Object.entries(unzipSync(SHOWN)).map(([path, xml]) => [
    moved(path),
    strToU8(moved(strFromU8(xml))),
  ]);
  expect(await objectsIn(zipSync(Object.fromEntries(parts)))).toEqual(BOARDS);
});

test('a number is shown without the point that some programs store', async () => {
  const sheet = `<row>${THREE[0]!.slice(1).map(cell).join('')}<c><v>747.0</v></c></row>`;
  expect(await objectsIn(workbook([sheet]))).toEqual([[...THREE[0]!.slice(1), '747']]);
});

test('a hidden row does not part the list that it is in', async () => {
  const list = rows(turned([THREE[0]!])).replace(
    '</row>',
    `</row><row hidden="1">${cell('x')}</row>`,
  );
  expect(await objectsIn(workbook([list]))).toEqual([THREE[0]]);
});

test('an error is refused among a board’s objects, and nowhere else', async () => {
  const faulty = rows(THREE).replace(cell('torch'), ERROR);
  expect(await objectsIn(workbook([faulty]))).toBe('Line 2: a cell shows an error.');
  expect(await objectsIn(workbook([rows(SIX), faulty]))).toBe('Line 2: a cell shows an error.');
  const sums = rows(turned([THREE[0]!])).replace(cell('lamp'), ERROR);
  expect(await objectsIn(workbook([sums, rows(THREE)]))).toEqual(THREE);
  const noted = rows([
    ['A', 'B', 'C', 'D', 'E', 'F', 'check'],
    [...THREE[0]!, 'x'],
  ]).replace(cell('x'), ERROR);
  expect(await objectsIn(workbook([noted]))).toEqual([THREE[0]]);
});

test('a sheet of words is read when no other has boards', async () => {
  const words = rows(THREE.flat().map((word) => [word]));
  expect(await objectsIn(workbook([rows([['Read me']]), words]))).toEqual(THREE);
});

test('whole boards typed into single cells are read', async () => {
  expect(await objectsIn(workbook([rows(THREE.map((board) => [board.join(', ')]))]))).toEqual(
    THREE,
  );
});

test('cells nested around one long value are refused', async () => {
  const nested = `<row>${'<c>'.repeat(100_000)}<v>${'x '.repeat(500_000)}</v>${'</c>'.repeat(100_000)}</row>`;
  expect(await read(workbook([nested]))).toMatchObject({ problem: { reason: 'boards-damaged' } });
});

test('one shared string counts each time that a cell shows it', async () => {
  const sheet = `<row>${'<c t="s"><v>0</v></c>'.repeat(6000)}</row>`;
  expect(await read(workbook([sheet], `<si><t>${'x'.repeat(400)}</t></si>`))).toMatchObject({
    problem: { reason: 'boards-unpacked' },
  });
});

test('styles that are too large to unpack do not stop the words being read', async () => {
  const swollen = zipSync({ ...unzipSync(SHOWN), 'xl/styles.xml': strToU8(' '.repeat(3_000_000)) });
  expect(await objectsIn(swollen)).toContainEqual(BOARDS[1]);
});

test('more formatted numbers than the most boards could need are refused, even if hidden', async () => {
  const numbers = (count: number) =>
    zipSync({
      ...unzipSync(SHOWN),
      'xl/styles.xml': strToU8('<all><cellXfs><xf numFmtId="13"/></cellXfs></all>'),
      'xl/worksheets/sheet1.xml': strToU8(
        `<row hidden="1">${'<c s="0"><v>0.5</v></c>'.repeat(count)}</row>`,
      ),
    });
  expect(await read(numbers(9000))).toHaveProperty('boards');
  expect(await read(numbers(10_001))).toMatchObject({ problem: { reason: 'boards-too-many' } });
});
