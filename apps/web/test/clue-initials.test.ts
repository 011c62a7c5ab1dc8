import { expect, test } from 'vitest';
import { initialsOf } from '../src/games/clue/notebook/initials';

test('initials come from the first and last words, or the first two letters', () => {
  expect(initialsOf(['Ann', 'mary jo smith', 'Q'])).toEqual(['An', 'MS', 'Q']);
});

test('players who would share initials are numbered', () => {
  expect(initialsOf(['Sam', 'Bo', 'Sally'])).toEqual(['S1', 'Bo', 'S2']);
});

test('a character as people count them is never split', () => {
  expect(initialsOf(['🇪🇸🇫🇷🇮🇹', 'e\u0301va'])).toEqual(['🇪🇸🇫🇷', 'E\u0301v']);
});
