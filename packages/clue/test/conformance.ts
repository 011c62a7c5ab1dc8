import { pick, shuffle, type Chance, type Conformance } from '@parlour/engine';
import {
  CARDS,
  clue,
  ENVELOPE,
  isRoom,
  MARKS,
  ROOMS,
  SUSPECTS,
  WEAPONS,
  type ClueEvent,
  type ClueOpening,
  type ClueShape,
  type Trio,
} from '../src';

/** Another deal, in which the seat has the same hand, and the same envelope if it has seen that. */
function redeal(opening: ClueOpening, seat: string | null, seen: Trio | null, chance: Chance) {
  const own = opening.players.find((player) => player.seat === seat)?.hand ?? [];
  const unseen = shuffle(chance, CARDS).filter((card) => !own.includes(card));
  const envelope =
    seen ?? [SUSPECTS, WEAPONS, ROOMS].map((kind) => unseen.find((card) => kind.includes(card)));
  const deck = unseen.filter((card) => !envelope.includes(card));
  const players = opening.players.map((player) =>
    player.seat === seat ? player : { ...player, hand: deck.splice(0, player.hand.length) },
  );
  return { ...opening, envelope, players };
}

export const conformance: Conformance<ClueShape> = {
  crossed: ['movement', 'answers', 'showing'],
  samples: {
    assists: [{ s1: 'full', s2: 'off' }],
    names: [{ plum: 'Gran', hall: '<b>Shed</b>' }],
    question: ['Who ate it?'],
  },

  moves(state, seat, chance) {
    const { destinations = [], showable = [] } = clue.me(state, seat) ?? {};
    const rooms = destinations.filter(isRoom);
    const [suspect, weapon, room] =
      chance.below(5) === 0
        ? state.envelope
        : [pick(chance, SUSPECTS), pick(chance, WEAPONS), pick(chance, ROOMS)];
    return [
      { type: 'roll' },
      { type: 'passage' },
      ...[room, ...(rooms.length > 0 ? rooms : destinations)].map((to) => ({ type: 'move', to })),
      { type: 'suggest', suspect, weapon },
      ...[suspect, ...showable].map((card) => ({ type: 'show', card })),
      { type: 'accuse', suspect, weapon, room },
      { type: 'end' },
      { type: 'mark', card: weapon, column: ENVELOPE, mark: pick(chance, MARKS) },
    ];
  },

  // Others' notebooks are secret for ever; the deal and the cards shown between others, until the end.
  disguise({ opening, steps }, seat, chance) {
    const over = steps.flat().some(({ type }) => type === 'finished');
    let state = clue.open(opening);
    const disguised = (event: ClueEvent) => {
      const overheard = over || seat === state.current || (seat !== null && seat === state.asking);
      state = clue.evolve(state, event);
      if (event.type === 'marked' && event.seat !== seat) return [];
      return event.type === 'showed' && !overheard
        ? { ...event, card: pick(chance, CARDS) }
        : event;
    };
    return {
      steps: steps.map((events) => events.flatMap(disguised)),
      opening: over
        ? opening
        : redeal(opening, seat, state.secrets[seat]?.solution ?? null, chance),
    };
  },
};
