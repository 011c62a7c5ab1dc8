import { illegal, nameKey, type Decision, type SeatId } from '@parlour/engine';
import type { Entry, RoomEvent } from './events';
import {
  gameOf,
  people,
  playing,
  SEATLESS,
  seatOf,
  type Games,
  type Room,
  type Seat,
  type Situation,
} from './room';
import { NO_SUCH_SEAT, type Rule } from './rule';
import type { SeatView } from './view-schemas';

export const ROOM_FULL = illegal('room-full', 'Every seat at this table is taken.');

/** Seat ids are never used twice in a room. */
export function nextSeatId(room: Pick<Room, 'seatsMade'>): SeatId {
  return `s${room.seatsMade + 1}`;
}

export const FIRST_SEAT: SeatId = nextSeatId({ seatsMade: 0 });

/** A leaver's bot goes when the game is put away, so it keeps nobody from a seat or a name. */
function stayingSeats(room: Room): Seat[] {
  return room.seats.filter((seat) => !seat.inherited);
}

export function freeSeats(room: Room, games: Games): number {
  return gameOf(room, games).seats.most - stayingSeats(room).length;
}

export function seatNamed(room: Room, name: string): Seat | undefined {
  const key = nameKey(name);
  return stayingSeats(room).find((seat) => nameKey(seat.name) === key);
}

export interface Founding {
  readonly code: string;
  readonly at: number;
  readonly game: string;
  readonly settings: object;
  /** Null for a host who takes no seat. */
  readonly name: string | null;
  readonly tokenHash: string;
}

/** The first entry of a new room's log. */
export function found({ code, at, game, settings, name, tokenHash }: Founding): Entry {
  const member = name === null ? SEATLESS : FIRST_SEAT;
  return {
    events: [
      { type: 'opened', code, at, game, settings },
      ...(name === null ? [] : [{ type: 'seated', seat: member, name, bot: null } as const]),
      { type: 'token-issued', member, tokenHash },
      { type: 'hosted', member },
    ],
  };
}

export function join(
  room: Room,
  name: string,
  tokenHash: string,
  { games }: Situation,
): Decision<RoomEvent> {
  if (playing(room)) {
    return illegal('game-in-progress', 'A game is under way. Watch, and sit down for the next.');
  }
  if (room.locked) return illegal('room-locked', 'The host has locked this room.');
  if (freeSeats(room, games) <= 0) return ROOM_FULL;
  if (seatNamed(room, name)) {
    return illegal('name-taken', 'Somebody here has that name. Choose another.');
  }
  const seat = nextSeatId(room);
  return [
    { type: 'seated', seat, name, bot: null },
    { type: 'token-issued', member: seat, tokenHash },
    ...(room.host === null ? [{ type: 'hosted', member: seat } as const] : []),
  ];
}

export function handOver(seat: SeatId): RoomEvent[] {
  return [
    { type: 'hosted', member: seat },
    { type: 'noticed', notice: 'host-changed', seat },
  ];
}

/** Who follows a host who leaves: the next person round the table who is online, or failing that the next person. */
export function heirOf(room: Room, { attendance }: Situation): Seat | undefined {
  const everyone = people(room);
  const index = everyone.findIndex(({ id }) => id === room.host);
  if (index < 0) return undefined;
  const others = [...everyone.slice(index + 1), ...everyone.slice(0, index)];
  return others.find(({ id }) => attendance.online.has(id)) ?? others[0];
}

function isLastPerson(room: Room, seat: SeatId): boolean {
  return room.host === seat && people(room).length === 1;
}

/** What would become of the game under way if this person left, or were removed. */
export function ifGone(room: Room, seat: Seat, games: Games): SeatView['ifGone'] {
  const play = playing(room);
  if (!play || seat.bot !== null) return null;
  if (isLastPerson(room, seat.id)) return 'ends-unfinished';
  const game = gameOf(room, games);
  if (game.leaversSeat === 'played-by-bot') return 'played-by-bot';
  return game.departure?.(play.state, seat.id) ?? 'goes-on';
}

function depart(
  room: Room,
  seat: SeatId,
  notice: 'left' | 'removed',
  situation: Situation,
): RoomEvent[] {
  const game = gameOf(room, situation.games);
  const play = playing(room);
  const events: RoomEvent[] = [{ type: 'noticed', notice, seat }];

  const level = play && game.leaversSeat === 'played-by-bot' && game.bots?.substitute;
  events.push(level ? { type: 'bot-took-over', seat, level } : { type: 'unseated', seat });

  const heir = room.host === seat ? heirOf(room, situation) : undefined;
  const emptied = isLastPerson(room, seat);
  if (heir) events.push(...handOver(heir.id));
  // With nobody left to unlock the room or end the game, no one could ever sit down again.
  if (emptied) events.push({ type: 'hosted', member: null }, { type: 'locked', locked: false });

  if (play) {
    const context = { settings: room.settings, chance: situation.chance };
    const moves = emptied
      ? game.abandon(play.state)
      : !level && game.depart?.(play.state, seat, context);
    if (moves) events.push({ type: 'played', events: moves });
  }
  return events;
}

export const leave: Rule<'leave'> = {
  who: 'player',
  decide: (room, member, _action, situation) => depart(room, member, 'left', situation),
};

const NOBODY_TO_REMOVE = illegal('nobody-to-remove', 'There is nobody to remove.');

/** A bot stays to the end of its game, because its cards must still answer. */
function isRemovable(room: Room, seat: Seat): boolean {
  return seat.id !== room.host && !(seat.bot !== null && playing(room));
}

export const kick: Rule<'kick'> = {
  who: 'host',
  whyNot: (room) => (room.seats.some((seat) => isRemovable(room, seat)) ? null : NOBODY_TO_REMOVE),
  decide(room, _member, action, situation) {
    const seat = seatOf(room, action.seat);
    if (!seat) return NO_SUCH_SEAT;
    if (!isRemovable(room, seat)) return illegal('not-removable', 'That seat cannot be removed.');
    return depart(room, seat.id, 'removed', situation);
  },
};
