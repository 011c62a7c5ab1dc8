import type { SeatView } from '@parlour/protocol';
import type { Action, View } from './room';
import type { Remedy } from './screens';

/** After this long, the table may be nudged, and need not wait for someone who is offline. */
export const SHORT_WAIT_MILLIS = 30_000;
/** A little over the minute after which a nudge also calls the host. */
const LONG_WAIT_MILLIS = 61_000;
const LAST_RESORT_MILLIS = 120_000;
/** A clock that runs out within this long moves the table on by itself, in good time. */
const CLOCK_MILLIS = 150_000;

/** The lengths of a wait at which `wayOn` may change its answer. */
export const WAITS = [SHORT_WAIT_MILLIS, LONG_WAIT_MILLIS, LAST_RESORT_MILLIS];

type RoomStep = Extract<
  Action,
  { type: 'nudge' | 'take-host' | 'stand-in' | 'kick' | 'abandon' | 'start' | 'rematch' }
>;

export interface WayOn {
  /** Those who hold up the table. None, if it is the host as host. */
  readonly absent: readonly SeatView[];
  /** Null while the host's minute runs. */
  readonly step: { readonly action: RoomStep } | Remedy | null;
}

/** Also where a lobby has its players, and only its settings keep it from starting. */
export function needsHost(room: View['room']): boolean {
  return (
    room.waitingForHost || (room.status === 'lobby' && room.seats.length >= room.capacity.least)
  );
}

export function isOffline({ online, standIn }: SeatView): boolean {
  return !online && !standIn;
}

/** What this viewer can do next for a table that is held up: nudge, take over, or get it past someone. */
export function wayOn(
  view: View,
  waited: number,
  remedyFor: (absent: readonly string[]) => Remedy | null,
): WayOn | null {
  const { room, table, me } = view;
  if (!me) return null;
  const deadline = table?.deadline ?? Infinity;
  const slow = waited >= LONG_WAIT_MILLIS && deadline - room.waitingSince > CLOCK_MILLIS;
  const awaited = needsHost(room) ? [] : room.waitingFor;
  // A bot that seems slow was only waiting for someone to come back, unless stand-ins have stopped it.
  const botsMayStop = room.seats.some(({ standIn }) => standIn);
  const absent = room.seats.filter(
    (seat) =>
      awaited.includes(seat.id) &&
      seat.id !== me.seat &&
      (seat.bot === null || botsMayStop) &&
      (slow || (waited >= SHORT_WAIT_MILLIS && isOffline(seat))),
  );
  const heldUp = absent.length > 0 || (slow && needsHost(room));
  const remedy = heldUp && room.status === 'playing' && remedyFor(absent.map(({ id }) => id));

  if (remedy) return { absent, step: remedy };
  if (me.can.includes('take-host')) return { absent, step: { action: { type: 'take-host' } } };
  // Someone who is awaited too has a move of their own to make.
  if (!heldUp || awaited.some((seat) => seat === me.seat)) return null;
  if (!me.host) {
    if (!me.can.includes('nudge')) return null;
    return { absent, step: room.hostNudged ? null : { action: { type: 'nudge' } } };
  }
  const action = absent.length > 0 ? stepPast(absent, view, waited) : newHostsStep(view);
  return action && { absent, step: { action } };
}

/** A host who has been here all along is choosing their moment, and needs no prompting. */
function newHostsStep({ room, me }: View): RoomStep | null {
  const news = room.notices.filter(({ type }) => type !== 'nudged').at(-1);
  const type = (['start', 'rematch'] as const).find((step) => me?.can.includes(step));
  return type && news?.type === 'host-changed' ? { type } : null;
}

function stepPast(
  absent: readonly SeatView[],
  { room, me }: View,
  waited: number,
): RoomStep | null {
  const [person, ...more] = absent.filter(({ bot, standIn }) => !bot && !standIn);
  // Bots do not play on when only stand-ins can still win.
  if (!person) return { type: 'abandon' };
  if (me?.can.includes('stand-in')) return { type: 'stand-in', seat: person.id };

  const allOffline = absent.every(isOffline);
  const nudged = room.nudgedAt !== null && room.nudgedAt >= room.waitingSince;
  if (waited >= LAST_RESORT_MILLIS && (allOffline || nudged)) {
    return more.length > 0 ? { type: 'abandon' } : { type: 'kick', seat: person.id };
  }
  return !allOffline && me?.can.includes('nudge') ? { type: 'nudge' } : null;
}
