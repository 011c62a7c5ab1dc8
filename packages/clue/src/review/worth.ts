import type { Chance } from '@parlour/engine';
import { SUSPECTS, type Trio } from '../cards';
import { DECK_SIZE, ENVELOPE_SIZE } from '../deck';
import { hasCard, setOf } from '../deduction/card-sets';
import type { Holder, Position } from '../deduction/facts';
import { numberOf } from '../deduction/numbering';
import { randomDeals } from '../deduction/random-deals';
import { add } from '../deduction/tally';
import type { Answers } from '../views';

/** Enough to bring a worth to within about a point in a hundred. */
const DEALS = 6000;
/** A rival's place in the order of asking counts from 1. The asker and the envelope have none. */
const NOT_ASKED = 0;
const PLACES = SUSPECTS.length;
/** A reply says of each of the three cards from which place it was shown, if from any. */
const REPLIES = PLACES ** ENVELOPE_SIZE;
/** Less than this is the rounding of no doubt at all. */
const LEAST_DOUBT = 1e-9;
const WHIMS = 2 ** 20;

/**
 * Weighs questions: the share of the asker's doubt about the envelope that the answer can be
 * expected to clear. Doubt is the entropy of each of the envelope's cards, added up. A rival who has
 * a choice is taken to show a card that the asker has seen already, or else any.
 */
export function scalesFor(
  position: Position,
  asker: Holder,
  answers: Answers,
  chance: Chance,
): (question: Trio) => number {
  const seats = position.players.length;
  const askerAt = position.players.findIndex(({ id }) => id === asker);
  const seen = setOf(position.facts.flatMap((fact) => (fact.type === 'shown' ? fact.card : [])));

  // Every question is tried on the same deals and the same whims, so that luck favours none.
  const trials = randomDeals(position, DEALS, chance).map((deal) => ({
    places: deal.map((holder) =>
      holder === seats ? NOT_ASKED : (holder - askerAt + seats) % seats,
    ),
    envelope: [...deal.keys()].filter((card) => deal[card] === seats),
    whims: Array.from({ length: ENVELOPE_SIZE }, (_, kind) => chance.below(WHIMS) + kind / PLACES),
  }));

  function doubtAfter(replyTo: (trial: (typeof trials)[number]) => number): number {
    const replies = new Float64Array(REPLIES);
    const together = new Float64Array(REPLIES * DECK_SIZE);
    for (const trial of trials) {
      const reply = replyTo(trial);
      add(replies, reply, 1);
      for (const card of trial.envelope) add(together, reply * DECK_SIZE + card, 1);
    }
    return (spread(together) - ENVELOPE_SIZE * spread(replies)) / trials.length;
  }

  const doubt = doubtAfter(() => 0);
  if (doubt < LEAST_DOUBT) return () => 0;

  return (question) => {
    const cards = question.map(numberOf);
    const leanings = cards.map((card) => (hasCard(seen, card) ? WHIMS : 0));
    const left = doubtAfter(({ places, whims }) => {
      let reply = 0;
      for (let kind = 0; kind < ENVELOPE_SIZE; kind++) {
        const place = places[cards[kind] ?? 0] ?? NOT_ASKED;
        const keenness = (leanings[kind] ?? 0) + (whims[kind] ?? 0);
        let shown = true;
        for (let other = 0; other < ENVELOPE_SIZE; other++) {
          const its = places[cards[other] ?? 0] ?? NOT_ASKED;
          if (answers === 'first' && its !== NOT_ASKED && its < place) shown = false;
          if (its === place && (leanings[other] ?? 0) + (whims[other] ?? 0) > keenness)
            shown = false;
        }
        reply = reply * PLACES + (shown ? place : NOT_ASKED);
      }
      return reply;
    });
    return Math.min(Math.max(1 - left / doubt, 0), 1);
  };
}

/**
 * Entropy times the number of trials, but for a constant. The half for each count is Miller and
 * Madow's correction: a sample looks more orderly than what it is drawn from.
 */
function spread(counts: Float64Array): number {
  return counts.reduce((sum, count) => (count > 0 ? sum + 0.5 - count * Math.log(count) : sum), 0);
}
