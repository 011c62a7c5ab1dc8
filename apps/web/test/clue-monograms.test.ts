import { expect, test } from 'vitest';
import { monogramsOf } from '../src/games/clue/cards/monograms';

test('an own name has the letter of its noun, whichever language its article is in', () => {
  const names = [
    'The Shed',
    'la cocina',
    'l’atelier',
    'das Bad',
    'i giardini',
    'o quintal',
    'Diele',
  ];
  expect(monogramsOf(names)).toEqual(['S', 'C', 'A', 'B', 'G', 'Q', 'D']);
});
