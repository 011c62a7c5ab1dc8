import { isRoom } from '../cards';
import { DECK_SIZE, numberOf } from '../deduction/card-sets';
import { cellNumber, type Weights } from '../deduction/tally';
import { showersOf } from '../log';
import type { SuggestionEntry } from '../views';
import type { View } from './mind';
import type { Tuning } from './tuning';

/** No hunch goes further than this, since anyone may be bluffing. */
const STRONGEST = 6;

/**
 * What rivals' choice of questions hints at, as weights on the deals. People mostly ask about cards
 * that they have not placed: not their own, not those shown to them, and more and more the envelope's.
 */
export function hunches({ table, seat }: View, tuning: Tuning): Weights {
  const seats = table.players.map((player) => player.seat);
  const weights = new Array<number>((seats.length + 1) * DECK_SIZE).fill(1);
  const earlier: SuggestionEntry[][] = seats.map(() => []);

  for (const said of table.log) {
    if (said.type !== 'suggestion' || said.by === seat || said.timedOut) continue;
    const asker = seats.indexOf(said.by);
    const tries = earlier[asker] ?? [];
    for (const card of said.cards) {
      const tilt = (holder: number, factor: number): void => {
        const cell = cellNumber(holder, numberOf(card));
        weights[cell] = (weights[cell] ?? 1) * factor ** (isRoom(card) ? tuning.roomHunch : 1);
      };
      const last = tries.findLast(({ cards }) => cards.some((named) => named === card));
      if (!last) tilt(asker, tuning.namesOwn);
      else for (const shower of showersOf(last)) tilt(seats.indexOf(shower), tuning.asksAgain);
      tilt(seats.length, 1 + tuning.closingIn * tries.length);
    }
    tries.push(said);
  }
  return weights.map((weight) => Math.min(Math.max(weight, 1 / STRONGEST), STRONGEST));
}
