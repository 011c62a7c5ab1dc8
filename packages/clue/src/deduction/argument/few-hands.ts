import { ENVELOPE } from '../../views';
import {
  cardsIn,
  DECK,
  hasAll,
  hasAny,
  hasCard,
  intersection,
  KINDS,
  NO_CARDS,
  numbersIn,
  sizeOf,
  union,
  without,
  type CardSet,
} from '../card-sets';
import { cardAt } from '../numbering';
import { reasonFor, type Premise, type Reason } from './reason';
import { openIn, squaresOf, type Column, type Worksheet } from './worksheet';

/** More hands than this cannot be kept in mind at once. */
const MOST_PLAYERS = 3;

/** Some players, with the envelope's places for some kinds, and the cards that must go to them. */
interface Crowd {
  readonly players: readonly Column[];
  readonly kinds: readonly CardSet[];
  readonly cards: CardSet;
}

const KIND_CHOICES: readonly CardSet[][] = choices(KINDS, KINDS.length);

/** Hands that are filled, or overfilled, by the cards that nobody else can hold. */
export function* crowdedHands(sheet: Worksheet): Generator<Reason> {
  const envelope = openIn(sheet.columnOf(ENVELOPE));
  const unfilled = sheet.players.filter(({ has, size }) => sizeOf(has) < size);
  for (const players of choices(unfilled, MOST_PLAYERS)) {
    const others = sheet.players.filter((player) => !players.includes(player));
    const theirs = without(openInAny(players), openInAny(others));
    if (players.length === 0 || sizeOf(theirs) < placesIn(players)) continue;
    for (const kinds of KIND_CHOICES) {
      const shared = kinds.map((kind) => intersection(kind, envelope));
      if (!shared.every((cards) => hasAny(cards, theirs))) continue;
      // The pencil rules already fill a single hand.
      if (players.length + kinds.length === 1) continue;
      const cards = without(theirs, shared.reduce(without, envelope));
      yield* crowd(sheet, { players, kinds, cards });
    }
  }
}

function* crowd(sheet: Worksheet, { players, kinds, cards }: Crowd): Generator<Reason> {
  const [inHands, inEnvelope] = [placesIn(players), kinds.length];
  if (sizeOf(cards) < inHands + inEnvelope) return;
  const key = [
    'few-hands',
    cards,
    inEnvelope,
    ...players.flatMap(({ number, has }) => [number, has]),
  ];
  const room = { players: players.map(({ holder }) => holder), inHands, inEnvelope };
  const workings = { counted: cardsIn(cards), room };
  const premises = (): Premise[] => [
    ...numbersIn(cards).map((card) => ({ reason: confinement(sheet, card) })),
    ...sheet.cite(players.flatMap((player) => squaresOf(player, player.has))),
  ];

  if (sizeOf(cards) > inHands + inEnvelope) {
    yield sheet.draft(key, () =>
      reasonFor({ type: 'clash', rule: 'too-few-places', ...workings }, premises()),
    );
    return;
  }
  for (const column of [...players, sheet.columnOf(ENVELOPE)]) {
    const { holder } = column;
    const within = holder === ENVELOPE ? kinds.reduce(union, NO_CARDS) : DECK;
    const crowdedOut = without(within, union(cards, column.has));
    if (hasAll(column.lacks, crowdedOut)) continue;
    const outcome = { holder, cards: cardsIn(crowdedOut), holds: false };
    yield sheet.draft([...key, column.number], () =>
      reasonFor({ type: 'step', rule: 'few-hands', ...outcome, ...workings }, premises()),
    );
  }
}

function confinement(sheet: Worksheet, card: number): Reason {
  const possible = sheet.columns.filter((column) => hasCard(openIn(column), card));
  const others = sheet.columns.filter((column) => !possible.includes(column));
  const holders = possible.map(({ holder }) => holder);
  return sheet.draft(['confined', card, ...possible.map(({ number }) => number)], () =>
    reasonFor(
      { type: 'confinement', rule: 'card-confined', card: cardAt(card), holders },
      sheet.cite(others.map(({ number }) => ({ holder: number, card }))),
    ),
  );
}

function openInAny(columns: readonly Column[]): CardSet {
  return columns.reduce((cards, column) => union(cards, openIn(column)), NO_CARDS);
}

function placesIn(players: readonly Column[]): number {
  return players.reduce((places, { size, has }) => places + size - sizeOf(has), 0);
}

/** Every choice of at most `most` items, the empty one among them. */
function choices<Item>(items: readonly Item[], most: number): Item[][] {
  return items.reduce<Item[][]>(
    (so, item) => [...so, ...so.flatMap((some) => (some.length < most ? [[...some, item]] : []))],
    [[]],
  );
}
