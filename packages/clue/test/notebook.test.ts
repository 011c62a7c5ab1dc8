import { expect, test } from 'vitest';
import { contradicts } from '../src';
import { observedIn, positionOf } from '../src/deduction';
import { Table } from './table';

function afterCyShowedAnn() {
  return new Table({ tokens: { scarlet: 'kitchen' } })
    .passage()
    .suggest('green', 'wrench')
    .show('green');
}

function seenBy(game: Table, seat: string) {
  return observedIn(positionOf(game.view, { seat, ...game.me(seat) }), seat);
}

test('marks are private, can be made on anyone’s turn, and can be rubbed out', () => {
  const game = new Table();
  const before = structuredClone([game.view, game.me('ann')]);
  game.act({ type: 'mark', card: 'rope', column: 'envelope', mark: 'maybe' }, 'bo');
  game.act({ type: 'mark', card: 'rope', column: 'cy', mark: 'no' }, 'bo');
  expect(game.me('bo').marks).toEqual({ rope: { envelope: 'maybe', cy: 'no' } });
  expect([game.view, game.me('ann')]).toEqual(before);
  game.act({ type: 'mark', card: 'rope', column: 'cy', mark: null }, 'bo');
  game.act({ type: 'mark', card: 'rope', column: 'envelope', mark: null }, 'bo');
  expect(game.me('bo').marks).toEqual({});
});

test.each(['eve', '__proto__'])('there is no column for %s', (column) => {
  expect(new Table().refusal('bo', { type: 'mark', card: 'rope', column, mark: 'no' })).toBe(
    'illegal: no-such-column',
  );
});

test('the suggester’s facts are their hand, the passes and the card they saw', () => {
  const { certain, oneOfThree } = seenBy(afterCyShowedAnn(), 'ann');
  expect(certain.study).toMatchObject({ ann: 'yes', envelope: 'no' });
  expect(certain.green).toMatchObject({ cy: 'yes', envelope: 'no' });
  expect(certain.wrench).toEqual({ ann: 'no', bo: 'no' });
  expect(oneOfThree).toEqual([]);
});

test('a spectator knows who passed and who showed one of three', () => {
  expect(observedIn(positionOf(afterCyShowedAnn().view, null), null)).toEqual({
    certain: { green: { bo: 'no' }, wrench: { bo: 'no' }, study: { bo: 'no' } },
    oneOfThree: [{ number: 1, seat: 'cy', cards: ['green', 'wrench', 'study'] }],
  });
});

test('the reasoning is left to the player', () => {
  const game = new Table({ tokens: { scarlet: 'kitchen' } }).passage().suggest('plum', 'rope');
  expect(seenBy(game, 'ann').certain.plum).toEqual({ ann: 'no', bo: 'no', cy: 'no', di: 'no' });
});

test('a wrong accuser has seen the envelope', () => {
  expect(seenBy(new Table().accuseWrongly(), 'ann').certain.plum).toMatchObject({
    envelope: 'yes',
  });
});

test('a mark against a fact is flagged, and so is crossing off all of a one-of-three', () => {
  const facts = seenBy(afterCyShowedAnn(), 'di');
  expect(contradicts(facts, { green: { bo: 'yes' } }, 'green', 'bo')).toBe(true);
  expect(contradicts(facts, { green: { bo: 'no' } }, 'green', 'bo')).toBe(false);
  expect(contradicts(facts, { green: { cy: 'no' } }, 'green', 'cy')).toBe(false);
  expect(contradicts(facts, { green: { cy: 'no' }, study: { cy: 'no' } }, 'green', 'cy')).toBe(
    true,
  );
});

test('a card is not noted as shown while its holder is still choosing it', () => {
  const game = new Table({ tokens: { scarlet: 'kitchen' } }).passage().suggest('green', 'wrench');
  expect(seenBy(game, 'bo').oneOfThree).toEqual([]);
  expect(seenBy(game.show('green'), 'bo').oneOfThree).toHaveLength(1);
});
