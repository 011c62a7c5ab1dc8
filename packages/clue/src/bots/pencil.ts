import { pick, type Chance } from '@parlour/engine';
import { isRoom, isSuspect, isWeapon, ROOMS, type Card } from '../cards';
import { cardsIn, DECK, kindOf, numberOf, setOf, type CardSet } from '../deduction/card-sets';
import { handsOf } from '../deduction/constraints';
import { applySimpleRules } from '../deduction/simple-rules';
import { currentPlace } from '../players';
import { positionIn, type Mind, type Thoughts, type View } from './mind';
import { routeFor } from './route';

const DISCOUNT = 0.8;

/** Crosses off what it is shown, and trusts a suggestion of its own that nobody disproves. */
export const novice: Mind = pencilMind(({ table, me, seat }) => {
  let open = DECK & ~setOf([...me.hand, ...me.seen.map(({ card }) => card)]);
  for (const said of table.log) {
    if (said.type !== 'suggestion' || said.by !== seat || said.shownBy !== null) continue;
    for (const card of said.cards.filter((named) => !me.hand.includes(named))) {
      open = (open & ~kindOf(numberOf(card))) | setOf([card]);
    }
  }
  return open;
});

/** Also reasons from everyone's passes and answers, by the simple rules. */
export const sleuth: Mind = pencilMind((view) => {
  const hands = handsOf(positionIn(view));
  applySimpleRules(hands);
  return DECK & ~(hands.at(-1)?.lacks ?? 0);
});

/** A mind that knows only which cards it has not crossed off. */
function pencilMind(notCrossedOff: (view: View) => CardSet): Mind {
  return {
    show: ({ me }, chance) => pick(chance, me.showable),
    study: (view, chance) => thoughtsOn(cardsIn(notCrossedOff(view)), view, chance),
  };
}

function thoughtsOn(open: readonly Card[], { table, me, seat }: View, chance: Chance): Thoughts {
  /** Once a kind is solved, a card of one's own draws no answer either, and gives less away. */
  function toName<Kind extends Card>(isKind: (card: string) => card is Kind): Kind {
    const unsolved = open.filter(isKind);
    const own = me.hand.filter(isKind);
    return pick(chance, unsolved.length === 1 && own.length > 0 ? own : unsolved);
  }

  return {
    accusation() {
      const [suspect, weapon, room] = [
        open.find(isSuspect),
        open.find(isWeapon),
        open.find(isRoom),
      ];
      return open.length === 3 && suspect && weapon && room ? [suspect, weapon, room] : null;
    },
    route() {
      const rooms = open.filter(isRoom);
      const here = me.can.includes('suggest') ? null : currentPlace(table);
      const wanted: Card[] =
        rooms.length > 1 ? rooms.filter((room) => room !== here) : [...rooms, ...me.hand];
      const rewards = ROOMS.map((room) => (wanted.includes(room) ? 1 : 0));
      return routeFor(table, seat, { rewards, discount: DISCOUNT, foresight: 0 });
    },
    suggestion: () => ({ suspect: toName(isSuspect), weapon: toName(isWeapon) }),
  };
}
