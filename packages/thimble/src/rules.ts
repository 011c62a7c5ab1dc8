import {
  forbidden,
  illegal,
  pick,
  type Departure,
  type Refusal,
  type Rules,
  type SeatId,
} from '@parlour/engine';
import type { Hunt, ThimbleShape } from './shape';

const LEAST_PLAYERS = 2;

function whyNotLift({ over, players }: Hunt, seat: SeatId | null): Refusal | null {
  if (over) return illegal('hunt-over', 'The hunt is over.');
  return seat === players[0] ? null : forbidden('not-your-turn', 'It is not your turn.');
}

function departure({ players }: Hunt): Departure {
  return players.length > LEAST_PLAYERS ? 'goes-on' : 'ends-unfinished';
}

function evolve(hunt: Hunt, event: ThimbleShape['event']): Hunt {
  const { players, cups } = hunt;
  const next = { ...hunt, turn: hunt.turn + 1 };
  switch (event.type) {
    case 'missed':
      return {
        ...next,
        cups: cups.filter((cup) => cup !== event.cup),
        players: [...players.slice(1), ...players.slice(0, 1)],
      };
    case 'left':
      return { ...next, players: players.filter((seat) => seat !== event.seat) };
    case 'ended':
      return { ...next, over: true, winner: event.winner };
  }
}

/** A thimble is under one cup. Each player has peeked under an empty one, and they lift in turn. */
export const rules: Rules<ThimbleShape> = {
  id: 'thimble',
  seats: { least: LEAST_PLAYERS, most: 4 },
  defaults: { cups: 5 },
  liveSettings: [],
  actionTypes: { timeless: [], whilePaused: [], rationed: [] },
  leaversSeat: 'removed',
  unattendedClocks: 'wait',

  setUp({ seats, settings, turn }, chance) {
    const players = seats.map(({ id }) => id);
    const cups = Array.from({ length: settings.cups }, (_, index) => index + 1);
    const thimble = pick(chance, cups);
    const empty = cups.filter((cup) => cup !== thimble);
    const peeks = Object.fromEntries(players.map((seat) => [seat, pick(chance, empty)]));
    return { turn, players, cups, thimble, peeks };
  },
  open: (opening) => ({ ...opening, winner: null, over: false }),

  decide(hunt, { seat }, { cup }) {
    const refusal = whyNotLift(hunt, seat);
    if (refusal) return refusal;
    if (!hunt.cups.includes(cup)) return illegal('no-such-cup', 'That cup is not on the table.');
    return [cup === hunt.thimble ? { type: 'ended', winner: seat } : { type: 'missed', cup }];
  },
  evolve,

  clocks: () => [],
  expire: () => ({ events: [], pause: false }),
  depart: (hunt, seat) => [
    departure(hunt) === 'goes-on' ? { type: 'left', seat } : { type: 'ended', winner: null },
  ],
  departure,
  abandon: () => [{ type: 'ended', winner: null }],

  turn: ({ turn }) => turn,
  status({ over, winner }) {
    if (!over) return 'playing';
    return winner === null ? 'unfinished' : 'finished';
  },
  waitingFor: ({ players }) => players.slice(0, 1),

  table: ({ turn, over, cups, winner, thimble }) => ({
    turn,
    phase: over ? 'over' : 'lifting',
    deadline: null,
    cups,
    outcome: over ? { winner, thimble } : null,
  }),
  me({ peeks }, seat) {
    const peek = peeks[seat];
    return peek === undefined ? null : { peek };
  },
  can: (hunt, { seat }) => (whyNotLift(hunt, seat) ? [] : ['lift']),

  summary: ({ winner, thimble }) => ({ winner, thimble }),
  record: ({ peeks }) => ({ peeks }),
};
