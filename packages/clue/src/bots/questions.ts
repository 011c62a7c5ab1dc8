import { CARDS, isRoom } from '../cards';
import { kindOf, KINDS, numbersIn } from '../deduction/card-sets';
import { cellNumber, type Tally } from '../deduction/tally';
import { leftOf } from '../players';
import type { View } from './mind';
import type { Tuning } from './tuning';

/** The `showWeight` of a card that its holder has no reason to prefer. */
const PLAIN_SHOW_WEIGHT = 1;

/** One card as a question going round the table meets it. */
export interface Prospect {
  /** The odds that each rival holds it, in the order in which they are asked. */
  readonly held: readonly number[];
  /** The odds that neither that rival nor any before them does. */
  readonly beyond: readonly number[];
  readonly inEnvelope: number;
  /** The entropy of that, and what it is worth to settle it. */
  readonly doubt: number;
  readonly newsWeight: number;
  /** Worth of its own in naming it: finding the envelope's card settles a whole kind. */
  readonly namingWorth: number;
  /** A holder with a choice shows each card in proportion to this. */
  readonly showWeight: number;
}

/** A prospect for each card, by number. */
export function prospectsOf({ table, me, seat }: View, tally: Tally, tuning: Tuning): Prospect[] {
  const odds = (holder: number, card: number): number =>
    (tally.cells[cellNumber(holder, card)] ?? 0) / tally.deals;
  const envelope = table.players.length;
  const rivals = leftOf(table.players, seat).map((rival) => table.players.indexOf(rival));
  const doubts = KINDS.map((kind) =>
    numbersIn(kind).reduce((sum, card) => sum + surprise(odds(envelope, card)), 0),
  );
  const worst = Math.max(...doubts, Number.MIN_VALUE);

  return CARDS.map((card, number) => {
    const held = rivals.map((rival) => odds(rival, number));
    const shareOfWorstDoubt = (doubts[KINDS.indexOf(kindOf(number))] ?? 0) / worst;
    let left = 1;
    return {
      held,
      beyond: held.map((share) => (left = Math.max(left - share, 0))),
      inEnvelope: odds(envelope, number),
      doubt: entropy(odds(envelope, number)),
      newsWeight:
        (isRoom(card) ? tuning.roomNewsWeight : 1) * shareOfWorstDoubt ** tuning.slowestKindBias,
      namingWorth:
        odds(envelope, number) < 1 ? tuning.envelopeCardWorth * odds(envelope, number) : 0,
      showWeight: me.seen.some((seen) => seen.card === card)
        ? tuning.showsSameCardFactor
        : PLAIN_SHOW_WEIGHT,
    };
  });
}

/**
 * What a suggestion is expected to teach when the first to hold a card shows one. The three cards
 * are of different kinds, so their places are taken to be independent.
 */
export function lessonOfFirstAnswer(a: Prospect, b: Prospect, c: Prospect, tuning: Tuning): number {
  const last = a.held.length - 1;
  let lesson =
    a.newsWeight * a.doubt +
    b.newsWeight * b.doubt +
    c.newsWeight * c.doubt +
    a.namingWorth +
    b.namingWorth +
    c.namingWorth;
  for (let rival = 0; rival <= last; rival++) {
    lesson += showing(rival, a, b, c, tuning);
    lesson += showing(rival, b, c, a, tuning);
    lesson += showing(rival, c, a, b, tuning);
  }
  const silence = (a.beyond[last] ?? 0) * (b.beyond[last] ?? 0) * (c.beyond[last] ?? 0);
  // After a silence each card is one's own or the envelope's, so no doubt of these three is left.
  return lesson + tuning.handNewsWeight * surprise(silence);
}

/** One answer's part in the lesson: what it tells of the hands, less the doubt that it leaves. */
function showing(rival: number, shown: Prospect, x: Prospect, y: Prospect, tuning: Tuning): number {
  const held = shown.held[rival] ?? 0;
  if (held === 0) return 0;
  const { showWeight } = shown;
  const [xHeld, yHeld] = [x.held[rival] ?? 0, y.held[rival] ?? 0];
  const [xBeyond, yBeyond] = [x.beyond[rival] ?? 0, y.beyond[rival] ?? 0];
  const givenXBeyond = yBeyond + (yHeld * showWeight) / (showWeight + y.showWeight);
  const givenYBeyond = xBeyond + (xHeld * showWeight) / (showWeight + x.showWeight);
  const givenXHeld =
    (yBeyond * showWeight) / (showWeight + x.showWeight) +
    (yHeld * showWeight) / (showWeight + x.showWeight + y.showWeight);
  const chosen = xBeyond * givenXBeyond + xHeld * givenXHeld;
  if (chosen <= 0) return 0;
  const doubtLeft =
    x.newsWeight * entropy((x.inEnvelope * givenXBeyond) / chosen) +
    y.newsWeight * entropy((y.inEnvelope * givenYBeyond) / chosen);
  return tuning.handNewsWeight * surprise(held * chosen) - held * chosen * doubtLeft;
}

/** When everyone answers, a card stays hidden only if its holder shows another of the three. */
export function lessonOfAllAnswers(a: Prospect, b: Prospect, c: Prospect, tuning: Tuning): number {
  return unmasking(a, b, c, tuning) + unmasking(b, c, a, tuning) + unmasking(c, a, b, tuning);
}

function unmasking(card: Prospect, x: Prospect, y: Prospect, tuning: Tuning): number {
  let masked = 0;
  let ofHands = 0;
  card.held.forEach((held, rival) => {
    const others = (x.held[rival] ?? 0) * x.showWeight + (y.held[rival] ?? 0) * y.showWeight;
    masked += (held * others) / (others + card.showWeight + PLAIN_SHOW_WEIGHT);
    ofHands += surprise(held);
  });
  const unseen = card.inEnvelope + masked;
  const doubtLeft = unseen > 0 ? unseen * entropy(card.inEnvelope / unseen) : 0;
  return (
    card.namingWorth +
    card.newsWeight * (card.doubt - doubtLeft) +
    tuning.handNewsWeight * ofHands * (1 - masked)
  );
}

function surprise(odds: number): number {
  return odds > 0 && odds < 1 ? -odds * Math.log(odds) : 0;
}

function entropy(odds: number): number {
  return surprise(odds) + surprise(1 - odds);
}
