import type { Card } from '../../cards';
import { ENVELOPE } from '../../views';
import {
  cardsIn,
  DECK,
  hasAll,
  hasAny,
  hasCard,
  hasSeveral,
  intersection,
  isEmpty,
  KINDS,
  NO_CARDS,
  numbersIn,
  sizeOf,
  union,
  without,
  type CardSet,
} from '../card-sets';
import { cardAt } from '../numbering';
import type { ClashRule, StepRule } from './lines';
import { reasonFor, type Premise, type Reason } from './reason';
import { openIn, squaresOf, type Column, type Named, type Worksheet } from './worksheet';

/** Every step of the pencil rules that would mark something new, and every clash that they meet. */
export function* pencilSteps(sheet: Worksheet): Generator<Reason> {
  const envelope = sheet.columnOf(ENVELOPE);
  for (const player of sheet.players) {
    for (const answer of player.named) yield* readNamed(sheet, player, answer, ANSWER);
  }
  yield* lastPlaces(sheet);
  for (const kind of KINDS) yield* count(sheet, envelope, kind, 1, KIND);
  for (const player of sheet.players) yield* count(sheet, player, DECK, player.size, HAND);
  for (const accusation of envelope.named)
    yield* readNamed(sheet, envelope, accusation, ACCUSATION);
}

interface Reading {
  /** What is true of at least one of the three cards. */
  readonly holds: boolean;
  readonly step: StepRule;
  readonly clash: ClashRule;
}

const ANSWER: Reading = { holds: true, step: 'only-one-to-show', clash: 'nothing-to-show' };
const ACCUSATION: Reading = {
  holds: false,
  step: 'accusation-was-wrong',
  clash: 'accusation-was-right',
};

function* readNamed(
  sheet: Worksheet,
  column: Column,
  { cards, entry, reason }: Named,
  { holds, step, clash }: Reading,
): Generator<Reason> {
  const left = intersection(cards, openIn(column));
  if (hasAny(cards, holds ? column.has : column.lacks) || hasSeveral(left)) return;
  const { holder } = column;
  yield sheet.draft([step, column.number, cards, left], () => {
    const others = sheet.cite(squaresOf(column, without(cards, left)));
    const workings = { holder, entry, struck: holds ? deducedElsewhere(others) : [] };
    return reasonFor(
      isEmpty(left)
        ? { type: 'clash', rule: clash, counted: cardsIn(cards), ...workings }
        : { type: 'step', rule: step, cards: cardsIn(left), holds, ...workings },
      [{ reason }, ...others],
    );
  });
}

/** A reader easily misses that placing a card in one hand has ruled it out of another. */
function deducedElsewhere(premises: readonly Premise[]): Card[] {
  return premises.flatMap(({ reason: { statement }, square }) =>
    square && statement.type === 'step' && statement.holds ? cardAt(square.card) : [],
  );
}

function* lastPlaces(sheet: Worksheet): Generator<Reason> {
  const placed = sheet.columns.reduce((cards, { has }) => union(cards, has), NO_CARDS);
  let [once, twice] = [NO_CARDS, NO_CARDS];
  for (const column of sheet.columns) {
    twice = union(twice, intersection(once, openIn(column)));
    once = union(once, openIn(column));
  }
  for (const card of numbersIn(without(DECK, union(placed, twice)))) {
    const last = sheet.columns.find((column) => hasCard(openIn(column), card));
    const cards = [cardAt(card)];
    yield sheet.draft(['nowhere-else', card, last?.number ?? -1], () =>
      reasonFor(
        last
          ? { type: 'step', rule: 'nowhere-else', holder: last.holder, cards, holds: true }
          : { type: 'clash', rule: 'card-nowhere', counted: cards },
        sheet.cite(
          sheet.columns.flatMap((column) =>
            column === last ? [] : { holder: column.number, card },
          ),
        ),
      ),
    );
  }
}

interface Counting {
  readonly full: StepRule;
  readonly over: ClashRule;
  readonly needsRest: StepRule;
  readonly short: ClashRule;
}

const HAND: Counting = {
  full: 'hand-full',
  over: 'hand-too-large',
  needsRest: 'hand-needs-rest',
  short: 'hand-too-small',
};
const KIND: Counting = {
  full: 'kind-taken',
  over: 'two-of-a-kind',
  needsRest: 'last-of-kind',
  short: 'none-of-a-kind',
};

/** The column takes exactly `size` of `among`. */
function* count(
  sheet: Worksheet,
  column: Column,
  among: CardSet,
  size: number,
  rules: Counting,
): Generator<Reason> {
  const { holder } = column;
  const held = intersection(among, column.has);
  const possible = without(among, column.lacks);
  const settled = hasAll(held, possible);

  if (sizeOf(held) > size || (sizeOf(held) === size && !settled)) {
    const [counted, cards] = [cardsIn(held), cardsIn(without(among, held))];
    yield sheet.draft([rules.full, column.number, held], () =>
      reasonFor(
        sizeOf(held) > size
          ? { type: 'clash', rule: rules.over, holder, counted }
          : { type: 'step', rule: rules.full, holder, cards, holds: false, counted },
        sheet.cite(squaresOf(column, held)),
      ),
    );
  }
  if (sizeOf(possible) < size || (sizeOf(possible) === size && !settled)) {
    const counted = cardsIn(possible);
    yield sheet.draft([rules.needsRest, column.number, among, possible], () =>
      reasonFor(
        sizeOf(possible) < size
          ? { type: 'clash', rule: rules.short, holder, counted: cardsIn(without(among, possible)) }
          : { type: 'step', rule: rules.needsRest, holder, cards: counted, holds: true, counted },
        sheet.cite(squaresOf(column, without(among, possible))),
      ),
    );
  }
}
