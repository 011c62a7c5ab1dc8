import { pick, type Chance } from '@parlour/engine';
import { isRoom, isSuspect, isWeapon, ROOMS, type Card } from '../cards';
import { ENVELOPE_SIZE } from '../deck';
import {
  cardsIn,
  DECK,
  kindOf,
  NO_CARDS,
  setOf,
  withCard,
  without,
  type CardSet,
} from '../deduction/card-sets';
import { handsOf } from '../deduction/constraints';
import { numberOf } from '../deduction/numbering';
import { applySimpleRules } from '../deduction/simple-rules';
import { currentPlace } from '../players';
import { positionIn, type Mind, type Thoughts, type View } from './mind';
import { routeFor } from './route';

const WORTH_KEPT_PER_TURN = 0.8;

/** Crosses off what it is shown, and trusts a suggestion of its own that nobody disproves. */
export const novice: Mind = pencilMind(({ table, me, seat }) => {
  let open = without(DECK, setOf([...me.hand, ...me.seen.map(({ card }) => card)]));
  for (const said of table.log) {
    if (said.type !== 'suggestion' || said.by !== seat || said.shownBy !== null) continue;
    for (const card of said.cards.filter((named) => !me.hand.includes(named))) {
      open = withCard(without(open, kindOf(numberOf(card))), numberOf(card));
    }
  }
  return open;
});

/** Also reasons from everyone's passes and answers, by the simple rules. */
export const sleuth: Mind = pencilMind((view) => {
  const hands = handsOf(positionIn(view));
  applySimpleRules(hands);
  return without(DECK, hands.at(-1)?.lacks ?? NO_CARDS);
});

/** A mind that knows only which cards it has not crossed off. */
function pencilMind(notCrossedOff: (view: View) => CardSet): Mind {
  return {
    show: ({ me }, chance) => pick(chance, me.showable),
    study: (view, chance) => thoughtsOn(cardsIn(notCrossedOff(view)), view, chance),
  };
}

function thoughtsOn(open: readonly Card[], view: View, chance: Chance): Thoughts {
  const { table, me } = view;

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
      return open.length === ENVELOPE_SIZE && suspect && weapon && room
        ? [suspect, weapon, room]
        : null;
    },
    route() {
      const rooms = open.filter(isRoom);
      const here = me.can.includes('suggest') ? null : currentPlace(table);
      const wanted: Card[] =
        rooms.length > 1 ? rooms.filter((room) => room !== here) : [...rooms, ...me.hand];
      const rewards = ROOMS.map((room) => (wanted.includes(room) ? 1 : 0));
      return routeFor(view, {
        rewards,
        worthKeptPerTurn: WORTH_KEPT_PER_TURN,
        laterRoomsWeight: 0,
      });
    },
    suggestion: () => ({ suspect: toName(isSuspect), weapon: toName(isWeapon) }),
  };
}
