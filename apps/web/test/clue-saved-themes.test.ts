import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { forgetTheme, savedThemes, saveTheme } from '@/games/clue/lobby/theme/saved';
import { keep } from '@/kit/device/storage';
import { deviceKeeping, REFUSING } from './device';

const KEY = 'parlour:clue-themes';
/** As a browser holds it in format 1. */
const STORED = readFileSync(new URL('fixtures/saved-themes-1.json', import.meta.url), 'utf8');
const ORCHID = { question: null, names: { white: 'Dr. Orchid' } };
const HOME = { question: 'Who hid the slippers?', names: { scarlet: 'Zoë', hall: 'the porch' } };

const device = (text?: string) => deviceKeeping(KEY, text);

afterEach(() => {
  keep('clue-themes', null);
  vi.unstubAllGlobals();
});

test('themes that were saved in format 1 are offered, and can be forgotten', () => {
  device(STORED);
  expect(savedThemes()).toEqual([ORCHID, HOME]);
  forgetTheme(ORCHID);
  expect(savedThemes()).toEqual([HOME]);
});

test('themes are saved in format 1, the latest first and each once', () => {
  const items = device();
  expect([ORCHID, HOME, ORCHID].map(saveTheme)).toEqual([true, true, true]);
  expect(JSON.parse(items.get(KEY)!)).toEqual(JSON.parse(STORED));
});

test.each([STORED.slice(0, 50), '{}', '7', '[null,3,[]]'])('saving mends a store of %s', (text) => {
  device(text);
  expect(savedThemes()).toEqual([]);
  saveTheme(HOME);
  expect(savedThemes()).toEqual([HOME]);
});

test('a theme in a later format is passed over, and outlasts a save', () => {
  const items = device(JSON.stringify([{ parlour: 'clue-theme', format: 2, names: {} }]));
  saveTheme(HOME);
  expect(savedThemes()).toEqual([HOME]);
  expect(items.get(KEY)).toContain('"format":2');
});

test.each(REFUSING)(
  'where storage is %s, a theme lasts as long as the page, and it is known',
  (_, window) => {
    vi.stubGlobal('window', window);
    expect(saveTheme(HOME)).toBe(false);
    expect(savedThemes()).toEqual([HOME]);
  },
);
