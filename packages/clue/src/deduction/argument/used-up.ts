import {
  cardsIn,
  DECK,
  hasAll,
  hasAny,
  intersection,
  NO_CARDS,
  sizeOf,
  union,
  without,
  type CardSet,
} from '../card-sets';
import { reasonFor, type Reason } from './reason';
import { openIn, squaresOf, type Column, type Named, type Worksheet } from './worksheet';

/** For one hand on one pass. A file can hold hundreds of answers, which combine in billions of ways. */
const MOST_TRIES = 300;

/** Hands whose last places are taken by answers that share no card, or are too few for them. */
export function* usedUpHands(sheet: Worksheet): Generator<Reason> {
  for (const player of sheet.players) {
    const places = player.size - sizeOf(player.has);
    const unmet = player.named.filter(({ cards }) => !hasAny(cards, player.has));
    if (places < 1 || unmet.length < places) continue;
    const open = openIn(player);
    for (const answers of apart(unmet, places, open, { steps: MOST_TRIES })) {
      const named = answers.reduce((all, { cards }) => union(all, cards), NO_CARDS);
      if (!hasAll(named, open)) yield usedUp(sheet, player, answers);
    }
    for (const answers of apart(unmet, places + 1, open, { steps: MOST_TRIES })) {
      yield usedUp(sheet, player, answers);
    }
  }
}

/** Each choice of `count` answers that share no open card. */
function* apart(
  answers: readonly Named[],
  count: number,
  open: CardSet,
  allowance: { steps: number },
): Generator<Named[]> {
  if (count === 0) {
    yield [];
    return;
  }
  for (const [at, first] of answers.entries()) {
    if (answers.length - at < count || allowance.steps-- <= 0) return;
    const taken = intersection(first.cards, open);
    const others = answers.slice(at + 1).filter(({ cards }) => !hasAny(cards, taken));
    for (const rest of apart(others, count - 1, open, allowance)) yield [first, ...rest];
  }
}

function usedUp(sheet: Worksheet, player: Column, answers: readonly Named[]): Reason {
  const { holder, has, size } = player;
  return sheet.draft(['used-up', player.number, has, ...answers.map(({ cards }) => cards)], () => {
    // Only a card that two answers share has to be ruled out. Any other may stay in its list.
    let [named, shared] = [NO_CARDS, NO_CARDS];
    for (const { cards } of answers) {
      shared = union(shared, intersection(named, cards));
      named = union(named, cards);
    }
    const workings = {
      holder,
      counted: cardsIn(has),
      struck: cardsIn(shared),
      answers: answers.map(({ cards }) => cardsIn(without(cards, shared))),
    };
    const cards = cardsIn(without(DECK, union(has, named)));
    return reasonFor(
      sizeOf(has) + answers.length > size
        ? { type: 'clash', rule: 'hand-too-large', ...workings }
        : { type: 'step', rule: 'hand-used-up', cards, holds: false, ...workings },
      [
        ...sheet.cite(squaresOf(player, has)),
        ...answers.map(({ reason }) => ({ reason })),
        ...sheet.cite(squaresOf(player, shared)),
      ],
    );
  });
}
