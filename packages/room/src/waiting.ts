import type { SeatId } from '@parlour/engine';
import { isPlayedByPerson } from './hosting';
import { capacityOf, whyNotStart } from './lobby';
import { lobbyNeedsHost, LONG_WAIT_MILLIS } from './patience';
import { gameOf, playing, SEATLESS, type Games, type Room, type Situation } from './room';

const NOBODY: readonly SeatId[] = [];

function playersAwaited(room: Room, games: Games): readonly SeatId[] {
  const play = playing(room);
  return play && !room.paused ? gameOf(room, games).waitingFor(play.state) : NOBODY;
}

/** Whether the next step is the host's as host: to start, to resume, to move on or to choose a game. */
export function waitsForHost(room: Room, games: Games): boolean {
  return room.play ? playersAwaited(room, games).length === 0 : whyNotStart(room, games) === null;
}

/** Those whom the table publicly waits for. A host with no seat cannot be listed. */
export function waitingFor(room: Room, games: Games): readonly SeatId[] {
  if (!waitsForHost(room, games)) return playersAwaited(room, games);
  return room.host === null || room.host === SEATLESS ? NOBODY : [room.host];
}

/** Whether the table needs its host: to take the next step, or to get it past someone who does not. */
export function isHeldUp(room: Room, { games, attendance, now }: Situation): boolean {
  const waited = now - room.waitingSince;
  if (!room.play) return lobbyNeedsHost(room.seats.length, capacityOf(room, games).least, waited);
  const others = playersAwaited(room, games).filter((seat) => seat !== room.host);
  return (
    others.length === 0 ||
    waited >= LONG_WAIT_MILLIS ||
    room.seats.some(
      (seat) =>
        others.includes(seat.id) && isPlayedByPerson(seat) && !attendance.online.has(seat.id),
    )
  );
}
