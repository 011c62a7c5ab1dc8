import { solveFile } from '@parlour/clue/position';
import { expect, test } from 'vitest';
import { ENGLISH, vocabularies } from '../src/games/clue-words';

const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => ({ name, cards: 3 }));
const file = (...events: object[]) => Buffer.from(JSON.stringify({ players, events }));
const has = (player: string, card: string) => ({ type: 'has', player, card });
const showed = (shownBy: string, ...cards: string[]) => ({
  type: 'suggestion',
  by: 'Ann',
  cards,
  passed: [],
  shownBy,
});

test.each([
  ['MissScarlet', 'scarlet'],
  ['Dr. Orchid', 'white'],
  ['Señorita Escarlata', 'scarlet'],
  ['Srta. Escarlata', 'scarlet'],
  ['SenoraAzul', 'peacock'],
  ['el vestibulo', 'hall'],
  ['CANDELABRO', 'candlestick'],
  ['la llave inglesa', 'wrench'],
])('%s is read as %s', async (name, card) => {
  expect(solveFile(file(has('Bo', name)), { languages: await vocabularies() })).toHaveProperty(
    `answer.cards.${card}.Bo`,
    1,
  );
});

test('a new language brings its names and titles, and cannot change what a name meant', () => {
  const languages = [
    { plum: ['Professeur Violet', 'Violet'], lounge: ['Hall'], study: ['Salon'] },
    { lounge: ['Salon'] },
  ];
  const read = (name: string) => solveFile(file(has('Bo', name)), { languages });
  expect(read('Pr Violet')).toHaveProperty('answer.cards.plum.Bo', 1);
  expect(read('Hall')).toHaveProperty('answer.cards.hall.Bo', 1);
  expect(read('Salon')).toEqual({ problem: expect.stringContaining('could be study or lounge') });
  expect(read('Professeur')).toEqual({ problem: expect.stringContaining('is not a card') });
});

test('a used-up hand is told in English, and what the file states is left out', () => {
  const events = [
    has('Ed', 'wrench'),
    has('Ed', 'plum'),
    showed('Ed', 'green', 'revolver', 'hall'),
  ];
  const solved = solveFile(file(...events), { why: ENGLISH });
  expect(solved).toHaveProperty('answer.why.kitchen', {
    Ed: {
      rules: ['hand-used-up'],
      lines: [
        'Ed holds the wrench and Professor Plum.',
        'Ed showed Ann one of Mr. Green, the revolver and the Hall. (event 3)',
        'Ed has only 3 cards: Professor Plum and the wrench; plus one of Mr. Green, the revolver or the Hall. That leaves no space for the Kitchen.',
      ],
    },
  });
  expect(solved).toHaveProperty('answer.why.plum.Bo.rules', ['held-elsewhere']);
  expect(solved).not.toHaveProperty('answer.why.plum.Ed');
  expect(solveFile(file(...events))).not.toHaveProperty('answer.why');
});

test('so is a supposition', () => {
  const answers = ['Bo', 'Cy'].map((player) => showed(player, 'white', 'rope', 'hall'));
  expect(solveFile(file(has('Ann', 'hall'), ...answers), { why: ENGLISH })).toHaveProperty(
    'answer.why.white.Ed.lines',
    [
      'Suppose that Ed held Mrs. White.',
      'Bo showed Ann one of Mrs. White, the rope and the Hall. (event 2)',
      'Ann holds the Hall.',
      'So the card Bo showed was the rope. (event 2)',
      'Cy showed Ann one of Mrs. White, the rope and the Hall. (event 3)',
      'Cy cannot hold the rope. But then Cy would have had none of Mrs. White, the rope and the Hall to show. (event 3)',
      'That cannot be, so Ed does not hold Mrs. White.',
    ],
  );
});
