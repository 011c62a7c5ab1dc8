import { pick, shuffle, type Chance, type SeatId, type Setup } from '@parlour/engine';
import { CARDS, ROOMS, SUSPECTS, WEAPONS, type Card, type Suspect, type Trio } from './cards';
import { STARTS } from './mansion';
import type { ClueOpening, ClueShape, ClueState } from './state';
import type { ClueMe, Weapons } from './views';

/** Who plays whom, in order of play. Those who picked nobody get the free suspects in that order. */
export function cast(seats: Setup<ClueShape>['seats']): { seat: SeatId; suspect: Suspect }[] {
  const pickers = SUSPECTS.map((suspect) => seats.find((seat) => seat.character === suspect));
  const undecided = seats.filter((seat) => !pickers.includes(seat));
  return SUSPECTS.flatMap((suspect, index) => {
    const seat = pickers[index] ?? undecided.shift();
    return seat ? [{ seat: seat.id, suspect }] : [];
  });
}

export function setUp({ seats, settings, turn }: Setup<ClueShape>, chance: Chance): ClueOpening {
  const envelope: Trio = [pick(chance, SUSPECTS), pick(chance, WEAPONS), pick(chance, ROOMS)];
  const hidden: readonly Card[] = envelope;
  const deck = shuffle(
    chance,
    CARDS.filter((card) => !hidden.includes(card)),
  );
  const rooms = shuffle(chance, ROOMS);
  return {
    turn,
    answers: settings.answers,
    ...(settings.movement === 'rooms' && { byRooms: true }),
    players: cast(seats).map(({ seat, suspect }, index) => {
      const dealt = deck.filter((_, position) => position % seats.length === index);
      return { seat, suspect, hand: CARDS.filter((card) => dealt.includes(card)) };
    }),
    envelope,
    weapons: Object.fromEntries(WEAPONS.map((weapon, index) => [weapon, rooms[index]])) as Weapons,
  };
}

export function open(opening: ClueOpening): ClueState {
  const { turn, answers, byRooms = false, players, envelope, weapons } = opening;
  const [first] = players;
  if (!first) throw new RangeError('A game needs players.');
  return {
    turn,
    phase: 'start',
    current: first.seat,
    roll: null,
    asking: null,
    players: players.map(({ seat, suspect, hand }) => ({
      seat,
      suspect,
      cards: hand.length,
      out: false,
    })),
    tokens: STARTS,
    weapons,
    log: [],
    winner: null,
    answers,
    byRooms,
    start: { tokens: STARTS, weapons },
    envelope,
    hands: Object.fromEntries(players.map(({ seat, hand }) => [seat, hand])),
    secrets: Object.fromEntries(players.map(({ seat, hand }) => [seat, dealtSecrets(hand)])),
    question: null,
    summoned: [],
    dozing: [],
  };
}

function dealtSecrets(hand: readonly Card[]): ClueMe {
  return { hand, destinations: [], showable: [], seen: [], shown: [], solution: null, marks: {} };
}
