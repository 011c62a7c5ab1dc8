import { expect, test } from 'vitest';
import { clue, withPlayersNames } from '../../src';

const parse = (change: object) => clue.schemas.settings.safeParse({ ...clue.defaults, ...change });
const refusalOf = (change: object) =>
  parse(change).error?.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)[0];

test('own names and the question are cleaned, and a blank one is none', () => {
  const names = { rope: ' the\u202E  hose\0\n', hall: '\u200B ', plum: 'Zoe\u0308\uD83D' };
  expect(parse({ names, question: ' Who\tdid it? ' }).data).toEqual({
    ...clue.defaults,
    names: { plum: 'Zoë', rope: 'the hose' },
    question: 'Who did it?',
  });
  expect(parse({ question: ' ' }).data).toEqual(clue.defaults);
});

test('a name has 24 characters as people count them, and a question 120', () => {
  expect(
    refusalOf({ names: { rope: '👩‍👩‍👧'.repeat(24) }, question: '?'.repeat(120) }),
  ).toBeUndefined();
  expect(refusalOf({ names: { rope: 'W'.repeat(25) } })).toBe(
    'names.rope: Use at most 24 characters',
  );
  expect(refusalOf({ question: '?'.repeat(121) })).toBe('question: Use at most 120 characters');
});

test.each([
  [{ plum: 'Sam', hall: ' sam ' }, 'hall', 'plum', 'Sam'],
  [{ plum: 'Sam', hall: 'Ｓａｍ' }, 'hall', 'plum', 'Sam'],
  [{ plum: 'KITCHEN' }, 'plum', 'kitchen', 'Kitchen'],
  [{ library: 'the rope' }, 'library', 'rope', 'Rope'],
])('%j is refused, since two cards would have one name', (names, card, other, taken) => {
  expect(refusalOf({ names })).toBe(
    `names.${card}: Choose another name: the card ${other} is already called “${taken}”`,
  );
});

test('a card may keep its classic name, or take one that another has given up', () => {
  expect(refusalOf({ names: { rope: 'Rope', hall: 'Study', study: 'Hall' } })).toBeUndefined();
});

test.each(['{"orchid":"Orchid"}', '{"constructor":"x"}', '{"rope":7}', '["Ann"]', 'null'])(
  'names of %s are refused',
  (names) => expect(refusalOf({ names: JSON.parse(names) })).toMatch(/^names/),
);

test('each player’s name goes on the suspect they will play, and leaves the one it was on', () => {
  const seats = [
    { id: 'a', name: 'Ann', suspect: 'plum' },
    { id: 'b', name: 'Bo', suspect: null },
  ];
  expect(withPlayersNames({ green: 'ann', white: 'Gran', hall: 'Porch' }, seats)).toEqual({
    scarlet: 'Bo',
    white: 'Gran',
    plum: 'Ann',
    hall: 'Porch',
  });
});
