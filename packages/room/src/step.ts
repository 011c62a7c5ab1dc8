import { settleClaims } from './claims';
import { deadlineOf, expireClock, windClocks } from './clocks';
import { rememberCommand } from './command-ids';
import type { Entry, RoomEvent } from './events';
import { evolve } from './evolve';
import { hostAwayAt } from './hosting';
import { randomId } from './random-id';
import { gameOf, playing, turnOf, type Games, type Room, type Situation } from './room';

/** 25 characters of 36 are over 128 bits. */
const REVIEW_ID_LENGTH = 25;

/** An entry to append, and the room as it will be once that is stored. */
export interface Step {
  readonly entry: Entry;
  readonly room: Room;
}

/** A lobby has no turns: it moves on while people still arrive and the host sets things up. */
function hasMovedOn(before: Room, room: Room, games: Games): boolean {
  if (turnOf(room, games) !== turnOf(before, games) || room.paused !== before.paused) return true;
  return !room.play && (room.seatsMade !== before.seatsMade || room.settings !== before.settings);
}

/** Adds what follows from `decided`: the game's end, a new wait, and clocks that start or stop. */
export function step(
  before: Room,
  decided: readonly RoomEvent[],
  situation: Situation,
  command?: Entry['command'],
): Step {
  const { games, chance } = situation;
  const events: RoomEvent[] = [];
  let room = before;
  const happen = (event: RoomEvent): void => {
    events.push(event);
    room = evolve(room, event, games);
  };

  decided.forEach(happen);
  const play = playing(room);
  if (play && gameOf(room, games).status(play.state) !== 'playing') {
    happen({ type: 'ended', review: randomId(chance, REVIEW_ID_LENGTH) });
  }
  if (hasMovedOn(before, room, games)) {
    happen({ type: 'moved-on', at: situation.now });
  }
  const clocks = windClocks(room, situation);
  if (clocks) happen(clocks);

  return { entry: { command, events }, room: rememberCommand(room, command) };
}

/** What the passing of time, or people coming and going, makes happen. */
export function upkeep(room: Room, situation: Situation): RoomEvent[] {
  return [...settleClaims(room, situation), ...expireClock(room, situation)];
}

/** When the room next changes by itself, in its log or only in its views. */
export function nextUpkeepAt(room: Room, situation: Situation): number | null {
  let next = deadlineOf(room) ?? Infinity;
  for (const { expiresAt } of room.claims) next = Math.min(next, expiresAt);
  const awayAt = hostAwayAt(room, situation);
  if (awayAt !== null && awayAt > situation.now) next = Math.min(next, awayAt);
  return next === Infinity ? null : next;
}

/** A deadline that must be met even if nobody is connected, so that any node has to find it. */
export function unattendedDeadline(room: Room, games: Games): number | null {
  return gameOf(room, games).unattendedClocks === 'run' ? deadlineOf(room) : null;
}
