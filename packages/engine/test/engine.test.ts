import { expect, test } from 'vitest';
import { cleanText, fitsIn, seededChance, shuffle, nameKey } from '../src';

test.each([
  ['  two\t\nwords ', 'two words'],
  ['a\0b\u202ec\ud83d', 'abc'],
  ['e\u0301', 'é'],
  ['👨‍👩‍👧', '👨‍👩‍👧'],
  ['\u200d\u3164\u0301', ''],
])('%j is cleaned to %j', (text, clean) => {
  expect(cleanText(text)).toBe(clean);
});

test('a tower of accents is cut before it is normalised, even with invisible gaps in it', () => {
  expect(cleanText(`x${'\u0316\u200b\u0301'.repeat(2000)}`)).toHaveLength(31);
});

test('characters are counted as people count them', () => {
  expect([fitsIn('🇪🇸'.repeat(20), 20), fitsIn('🇪🇸'.repeat(21), 20)]).toEqual([true, false]);
});

test('every order of a shuffle is about as likely as any other', () => {
  const chance = seededChance(1);
  const counts = {};
  for (let deal = 0; deal < 60_000; deal++) {
    const order = shuffle(chance, ['a', 'b', 'c']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});

test.each(['Sam Lee\u2800', '\u2800sam\u2800lee', 'Sam\u3164Lee', 'Sam \u200D Lee \u200C'])(
  'the name %j looks like Sam Lee, and so is the same',
  (name) => {
    expect(nameKey(name)).toBe(nameKey('Sam Lee'));
    expect(nameKey(name)).not.toBe(nameKey('SamLee'));
  },
);
