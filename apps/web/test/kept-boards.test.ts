import { readFileSync } from 'node:fs';
import { readBoards } from '@parlour/dividend/files';
import { afterEach, expect, test, vi } from 'vitest';
import { asFile, forgetBoards, keepBoards, keptBoardsIn } from '@/games/dividend/lobby/kept-boards';
import { recall } from '@/kit/device/storage';
import { deviceKeeping, REFUSING } from './device';

const KEY = 'dividend-boards';
/** As a browser holds it in format 1. */
const STORED = readFileSync(new URL('fixtures/kept-boards-1.json', import.meta.url), 'utf8');
const OBJECTS = [
  ['teapot', 'lamp', 'bicycle', 'sofa', 'piano', 'broom'],
  ['lžíce', 'nůž', 'bolt, large', '- dash', 'Round 1: x', '747'],
];
const BOARDS = OBJECTS.map((objects, index) => ({ id: `C${index + 1}`, objects }));

const device = (text?: string) => deviceKeeping(`parlour:${KEY}`, text);

const kept = () => keptBoardsIn(recall(KEY));

afterEach(() => {
  forgetBoards();
  vi.unstubAllGlobals();
});

test('boards that were kept in format 1 reach the next room unchanged', async () => {
  device(STORED);
  expect(await readBoards(Buffer.from(asFile(kept()!)))).toMatchObject({
    boards: BOARDS,
    notes: [],
  });
});

test('boards are kept in format 1', () => {
  const items = device();
  expect(keepBoards(BOARDS)).toBe(true);
  expect([...items.values()]).toEqual([STORED]);
});

test.each([
  STORED.slice(0, 50),
  STORED.replace('"format":1', '"format":2'),
  STORED.replace('"747"', 'null'),
  STORED.replace('"lamp",', ''),
  '{"format":1,"boards":[]}',
  '{"format":1,"boards":"teapot"}',
  'null',
  '7',
])('nothing is offered from %s', (text) => {
  device(text);
  expect(kept()).toBeNull();
});

test.each(REFUSING)(
  'where storage is %s, boards last as long as the page, and it is known',
  (_, window) => {
    vi.stubGlobal('window', window);
    expect(keepBoards(BOARDS)).toBe(false);
    expect(kept()).toEqual(OBJECTS);
  },
);
