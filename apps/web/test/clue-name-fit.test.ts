import { expect, test } from 'vitest';
import { fitName } from '../src/games/clue/cards/name-fit';

const SPACE = { ems: 5, lines: 2, least: 0.75 };
const broken = (name: string, space = SPACE) =>
  fitName(name, space)
    .pieces.map(({ text, hyphen }) => (hyphen ? `${text}~` : text))
    .join('|');

test('a name breaks at its own spaces and hyphens', () => {
  expect(broken('Jean-Baptiste Éloïse')).toBe('Jean-|Baptiste| |Éloïse');
  expect(broken('Wolfgang-Maximilian')).toBe('Wolfgang-|Maximilian');
  expect(broken('-- a')).toBe('-|-| |a');
});

test('a long word is set smaller before it is broken', () => {
  const space = { ...SPACE, least: 0.65 };
  expect(broken('Mariagiovanna', space)).toBe('Mariagiovanna');
  expect(fitName('Mariagiovanna', space).scale).toBeCloseTo(5 / 7);
  expect(fitName('Al', space).scale).toBe(1);
});

test('a word that cannot fit is broken evenly, with a hyphen where its script has one', () => {
  expect(broken('Mmmmmmmmmm')).toBe('Mmmmm~|mmmmm');
  expect(broken('山田太郎山田太郎')).toBe('山田太郎|山田太郎');
  expect(broken('👩‍👩‍👧'.repeat(8))).toBe(`${'👩‍👩‍👧'.repeat(4)}|${'👩‍👩‍👧'.repeat(4)}`);
});

test.each([
  'Verlänge~|rungskabel',
  'Hauswirt~|schaftsraum',
  'Weihnachts~|baumständer',
  'Garten~|schlauch',
  'Electrodo~|mésticos',
])('a word is broken between syllables: %s', (pieces) => {
  expect(broken(pieces.replace('~|', ''))).toBe(pieces);
});

test('a word takes one more line to keep its syllables whole', () => {
  const space = { ...SPACE, ems: 4.6 };
  expect(broken('Kinderschlafzimmer', space)).toBe('Kinder~|schlaf~|zimmer');
});

test('a word is broken evenly where a syllable would not fit', () => {
  expect(broken('Aschtschtschtschta')).toBe('Aschtscht~|schtschta');
});
