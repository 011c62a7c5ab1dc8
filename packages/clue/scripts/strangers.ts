import { pick, seededChance, shuffle, type Think } from '@parlour/engine';
import { master } from '../src/bots/master';
import { act, positionIn, type Mind } from '../src/bots/mind';
import { sleuth } from '../src/bots/pencil';
import { bestOf, routeFor } from '../src/bots/route';
import { isSuspect, isWeapon, ROOMS, SUSPECTS, WEAPONS, type Card, type Trio } from '../src/cards';
import { solve } from '../src/deduction';
import type { ClueShape } from '../src/state';
import { ENVELOPE } from '../src/views';

const BLUFFS = { times: 2, outOf: 5 };
/** No rival can show a room of one's own, so a suggestion there tries the other two cards. */
const OWN_ROOM_WORTH = 0.1;
const WORTH_KEPT_PER_TURN = 0.5;

/** A sleuth that often names a card of its own, and shows as little as it can. */
const bluffer: Mind = {
  show: master.show,
  study(view, chance) {
    const thoughts = sleuth.study(view, chance);
    const orOwn = <Kind extends Card>(card: Kind, own: Kind[]): Kind =>
      own.length > 0 && chance.below(BLUFFS.outOf) < BLUFFS.times ? pick(chance, own) : card;
    return {
      ...thoughts,
      suggestion(room) {
        const { suspect, weapon } = thoughts.suggestion(room);
        return {
          suspect: orOwn(suspect, view.me.hand.filter(isSuspect)),
          weapon: orOwn(weapon, view.me.hand.filter(isWeapon)),
        };
      },
    };
  },
};

/** Has the exact odds, asks for the likeliest cards, and accuses when sure. */
const reckoner: Mind = {
  show: master.show,
  study(view, chance) {
    const { cards, solutions } = solve(positionIn(view));
    const odds = (card: Card): number => cards[card][ENVELOPE] ?? 0;
    const rewards = ROOMS.map(
      (room) => odds(room) + (view.me.hand.includes(room) ? OWN_ROOM_WORTH : 0),
    );
    return {
      accusation: () => (solutions.length === 1 ? (solutions[0]?.cards as Trio) : null),
      route: () =>
        routeFor(view, {
          rewards,
          worthKeptPerTurn: WORTH_KEPT_PER_TURN,
          laterRoomsWeight: 0,
        }),
      suggestion: () => ({
        suspect: bestOf(shuffle(chance, SUSPECTS), odds),
        weapon: bestOf(shuffle(chance, WEAPONS), odds),
      }),
    };
  },
};

export function thinking(mind: Mind): Think<ClueShape> {
  return (view, seed) => act(mind, view, seededChance(seed));
}

/** Other styles of play, so that the master does not come to lean on the habits of our own bots. */
export const STRANGERS: ReadonlyMap<string, Think<ClueShape>> = new Map([
  ['bluffer', thinking(bluffer)],
  ['reckoner', thinking(reckoner)],
]);
