import type { Clock } from '@parlour/engine';
import type { RoomEvent } from './events';
import { isPlayedByPerson } from './hosting';
import { gameOf, playing, type KeptClock, type Room, type Situation } from './room';
import { playsItself } from './unattended';

/** A clock found later than this was not being watched, as in an outage, and starts afresh. */
const OVERDUE_MILLIS = 15_000;

export function isUnattended(room: Room, { games, attendance: { online } }: Situation): boolean {
  return playsItself(
    { seats: room.seats, hostOnline: room.host !== null && online.has(room.host) },
    ({ id }) => online.has(id),
    gameOf(room, games).bots?.contenders(room.play?.state),
  );
}

function clocksWait(room: Room, situation: Situation): boolean {
  if (!playing(room) || room.paused) return true;
  return gameOf(room, situation.games).unattendedClocks === 'wait' && isUnattended(room, situation);
}

export function deadlineOf(room: Room): number | null {
  for (const clock of room.clocks) if ('deadline' in clock) return clock.deadline;
  return null;
}

/** More is left than it ever had, because the time was set back while the room was stored. */
function isFromLater(clock: KeptClock, now: number): boolean {
  return 'deadline' in clock && clock.deadline - now > clock.millis + OVERDUE_MILLIS;
}

function keep(wanted: Clock, kept: KeptClock | undefined, runs: boolean, now: number): KeptClock {
  const { id, millis } = wanted;
  let left = millis;
  if (kept?.millis === millis && !isFromLater(kept, now)) {
    if ('left' in kept) {
      if (!runs) return kept;
      left = kept.left;
    } else if (runs && now <= kept.deadline + OVERDUE_MILLIS) return kept;
    else if (now < kept.deadline) left = kept.deadline - now;
  }
  return runs ? { id, millis, deadline: Math.round(now + left) } : { id, millis, left };
}

/** Starts, stops and forgets clocks to match what the game wants now. */
export function windClocks(room: Room, situation: Situation): RoomEvent | null {
  const play = playing(room);
  const wanted = play ? gameOf(room, situation.games).clocks(play.state, room.settings) : [];
  if (wanted.length === 0 && room.clocks.length === 0) return null;

  const held = clocksWait(room, situation);
  const clocks = wanted.map((clock) => {
    const kept = room.clocks.find(({ id }) => id === clock.id);
    return keep(clock, kept, clock.running && !held, situation.now);
  });
  const same =
    clocks.length === room.clocks.length && clocks.every((clock) => room.clocks.includes(clock));
  return same ? null : { type: 'clocks', clocks };
}

/** What happens if the running clock has just run out. */
export function expireClock(room: Room, situation: Situation): RoomEvent[] {
  const { now, games, chance } = situation;
  const deadline = deadlineOf(room);
  if (deadline === null || now < deadline || now > deadline + OVERDUE_MILLIS) return [];
  if (clocksWait(room, situation)) return [];

  const people = room.seats.filter(isPlayedByPerson).map(({ id }) => id);
  const context = { settings: room.settings, chance };
  const { events, pause } = gameOf(room, games).expire(room.play?.state, context, people);
  const played: RoomEvent = { type: 'played', events };
  if (!pause) return [played];
  return [
    played,
    { type: 'paused', paused: true },
    { type: 'noticed', notice: 'deserted', seat: null },
  ];
}
