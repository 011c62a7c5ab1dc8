import type { SeatId } from '@parlour/engine';
import { ROOM_SET, setOf, sizeOf } from '../deduction/card-sets';
import { handsOf } from '../deduction/constraints';
import { positionOf } from '../deduction/sight';
import { applySimpleRules } from '../deduction/simple-rules';
import type { ClueTable, LogEntry, SuggestionEntry } from '../views';
import type { View } from './mind';
import type { Tuning } from './tuning';

/** How many of a rival's latest suggestions are judged. */
const RECENT = 10;
/** The odds that a stranger follows what others ask and answer. */
const ATTENTIVE = 0.6;

export function suggestionsBy(log: readonly LogEntry[], seat: SeatId): SuggestionEntry[] {
  return log.filter(
    (said): said is SuggestionEntry => said.type === 'suggestion' && said.by === seat,
  );
}

/** The chance to win by not accusing now, which a guess has to beat. */
export function chanceByPlayingOn({ table, seat }: View, tuning: Tuning): number {
  let chance = tuning.prospects;
  for (const rival of table.players) {
    if (rival.out || rival.seat === seat) continue;
    chance *= 1 - tuning.threat - tuning.keenThreat * attention(table, rival.seat);
    const unanswered = suggestionsBy(table.log, rival.seat).some(({ shownBy }) => shownBy === null);
    if (unanswered) chance *= 1 - tuning.unanswered;
  }
  return chance;
}

/**
 * The odds that a rival follows the table. One who does would not ask for a card that everyone can
 * tell is in another hand, and each such card that they leave alone speaks for them.
 */
function attention({ players, log }: ClueTable, rival: SeatId): number {
  const holder = players.findIndex(({ seat }) => seat === rival);
  let careless = 1 - ATTENTIVE;
  for (const said of suggestionsBy(log, rival).slice(-RECENT)) {
    const hands = handsOf(
      positionOf({ players, log: log.slice(0, log.indexOf(said)), asking: null }, null),
    );
    applySimpleRules(hands);
    const pointless = (hands.at(-1)?.lacks ?? 0) & (hands[holder]?.lacks ?? 0) & ~ROOM_SET;
    if ((pointless & setOf(said.cards)) !== 0) return 0;
    careless *= (3 / 4) ** sizeOf(pointless);
  }
  return ATTENTIVE / (ATTENTIVE + careless);
}
