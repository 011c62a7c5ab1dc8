import type { SeatId } from '@parlour/engine';
import {
  hasAny,
  intersection,
  NO_CARDS,
  ROOM_SET,
  setOf,
  sizeOf,
  without,
} from '../deduction/card-sets';
import { handsOf } from '../deduction/constraints';
import { positionOf } from '../deduction/sight';
import { applySimpleRules } from '../deduction/simple-rules';
import type { ClueTable, LogEntry, SuggestionEntry } from '../views';
import type { View } from './mind';
import type { Tuning } from './tuning';

/** How many of a rival's latest suggestions are judged. */
const SUGGESTIONS_JUDGED = 10;
/** The odds that a stranger follows what others ask and answer. */
const STRANGER_IS_ATTENTIVE = 0.6;
/** The odds that one who does not will leave a given pointless card out of a suggestion. */
const CARELESS_AVOIDS_CARD = 0.75;

export function suggestionsBy(log: readonly LogEntry[], seat: SeatId): SuggestionEntry[] {
  return log.filter(
    (said): said is SuggestionEntry => said.type === 'suggestion' && said.by === seat,
  );
}

/** The chance to win by not accusing now, which a guess has to beat. */
export function chanceByPlayingOn({ table, seat }: View, tuning: Tuning): number {
  let chance = tuning.winChanceIfNoRivalWins;
  for (const rival of table.players) {
    if (rival.out || rival.seat === seat) continue;
    const attentive = oddsOfBeingAttentive(table, rival.seat);
    chance *= 1 - tuning.rivalWinChance - tuning.attentiveRivalExtraChance * attentive;
    const unanswered = suggestionsBy(table.log, rival.seat).some(({ shownBy }) => shownBy === null);
    if (unanswered) chance *= 1 - tuning.unansweredRivalExtraChance;
  }
  return chance;
}

/**
 * The odds that a rival follows the table. One who does would not ask for a card that everyone can
 * tell is in another hand, and each such card that they leave alone speaks for them.
 */
function oddsOfBeingAttentive({ players, log }: ClueTable, rival: SeatId): number {
  const holder = players.findIndex(({ seat }) => seat === rival);
  let careless = 1 - STRANGER_IS_ATTENTIVE;
  for (const said of suggestionsBy(log, rival).slice(-SUGGESTIONS_JUDGED)) {
    const hands = handsOf(
      positionOf({ players, log: log.slice(0, log.indexOf(said)), asking: null }, null),
    );
    applySimpleRules(hands);
    const inOtherHands = intersection(
      hands.at(-1)?.lacks ?? NO_CARDS,
      hands[holder]?.lacks ?? NO_CARDS,
    );
    const pointless = without(inOtherHands, ROOM_SET);
    if (hasAny(pointless, setOf(said.cards))) return 0;
    careless *= CARELESS_AVOIDS_CARD ** sizeOf(pointless);
  }
  return STRANGER_IS_ATTENTIVE / (STRANGER_IS_ATTENTIVE + careless);
}
