import { isRoom } from '../cards';
import { DECK_SIZE } from '../deck';
import { intersection, ROOM_SET, setOf, sizeOf, union, without } from '../deduction/card-sets';
import { handsOf, type Hand } from '../deduction/constraints';
import type { Position } from '../deduction/facts';
import { numberOf } from '../deduction/numbering';
import { applySimpleRules } from '../deduction/simple-rules';
import { cellNumber, type Weights } from '../deduction/tally';
import { showersOf } from '../log';
import type { SuggestionEntry } from '../views';
import type { View } from './mind';
import { suggestionsBy } from './rivals';
import type { Tuning } from './tuning';

/** No hunch goes further than this, since anyone may be bluffing. */
const STRONGEST_HUNCH = 10;
/** The odds that a stranger does not bluff. */
const STRANGER_ASKS_PLAINLY = 0.85;

/**
 * What rivals' choice of questions hints at, as weights on the deals. People mostly ask about cards
 * that they have not placed: not their own, not those shown to them, and more and more the envelope's.
 */
export function hunches({ table, seat }: View, position: Position, tuning: Tuning): Weights {
  const seats = table.players.map((player) => player.seat);
  const weights = new Array<number>((seats.length + 1) * DECK_SIZE).fill(1);
  const hands = handsOf(position);
  applySimpleRules(hands);

  hands.forEach((hand, asker) => {
    const rival = seats[asker];
    if (rival === undefined || rival === seat) return;
    const tries = suggestionsBy(table.log, rival).filter(({ timedOut }) => !timedOut);
    const trust = oddsOfAskingPlainly(hand, tries, tuning);
    tries.forEach(({ cards }, number) => {
      for (const card of cards) {
        const tilt = (holder: number, factor: number): void => {
          const cell = cellNumber(holder, numberOf(card));
          const hedged = trust * factor + 1 - trust;
          weights[cell] =
            (weights[cell] ?? 1) * hedged ** (isRoom(card) ? tuning.roomHunchStrength : 1);
        };
        const last = tries
          .slice(0, number)
          .findLast((said) => said.cards.some((named) => named === card));
        if (last) {
          for (const shower of showersOf(last)) {
            tilt(seats.indexOf(shower), tuning.namesShownCardFactor);
          }
        } else {
          const factor = tuning.namesOwnCardFactor + tuning.namesOwnCardRisePerTry * number;
          tilt(asker, Math.min(factor, 1));
        }
        tilt(seats.length, 1 + tuning.namesEnvelopeCardRisePerTry * number);
      }
    });
  });
  return weights.map((weight) => Math.min(Math.max(weight, 1 / STRONGEST_HUNCH), STRONGEST_HUNCH));
}

/** The odds that a rival asks plainly and does not bluff, going by the cards of theirs now known. */
function oddsOfAskingPlainly(
  { has, lacks, size }: Hand,
  tries: readonly SuggestionEntry[],
  tuning: Tuning,
): number {
  const named = without(setOf(tries.flatMap(({ cards }) => cards)), ROOM_SET);
  const share = size / DECK_SIZE;
  const perCard = 1 / (1 - share + share * tuning.namesOwnCardFactor);
  const settled = sizeOf(intersection(named, union(has, lacks)));
  const own = sizeOf(intersection(named, has));
  const evidence = perCard ** settled * tuning.namesOwnCardFactor ** own;
  const plain = STRANGER_ASKS_PLAINLY * evidence;
  return plain / (plain + 1 - STRANGER_ASKS_PLAINLY);
}
