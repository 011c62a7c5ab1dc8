import { wordingOf } from '@parlour/clue/deduction';
import { expect, test } from 'vitest';
import { norList } from '@/games/clue/assist/sentences';
import { wordsOf } from './reader';

test.each([
  ['en', 'Bo could not show plum, rope or hall.', 'one of plum/rope'],
  ['es', 'Bo no pudo mostrar plum, rope ni hall.', 'o bien plum/rope'],
])('in %s, cards that are denied are not joined as a choice of cards is', (tag, denied, choice) => {
  const nor = norList(wordsOf(tag, 'clue-reasons', 'denied'));
  const { sentence } = wordingOf(
    { players: [{ id: 'Bo', cards: 1 }], facts: [] },
    { viewer: null, addressed: false, nameOf: String },
    {
      say: wordsOf(tag, 'clue-reasons', 'argument'),
      cards: (cards, joined) => (joined === 'nor' ? nor(cards) : cards.join('/')),
      trio: String,
      people: String,
    },
  );
  const passed = { facts: [{ type: 'passed', holder: 'Bo' }], cards: ['plum', 'rope', 'hall'] };
  expect(sentence({ type: 'seen', ...passed })).toBe(denied);
  const usedUp = { rule: 'hand-used-up', holder: 'Bo', answers: [['plum', 'rope']] };
  expect(sentence({ type: 'step', ...usedUp, cards: ['hall'], holds: false })).toContain(choice);
});
