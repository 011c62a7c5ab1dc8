import type { Game } from '@parlour/engine';
import type { RoomEvent } from './events';
import { evolve } from './evolve';
import type { Games, Room, SetAside } from './room';
import { nextSeatId, seatNamed } from './seating';

const BOT_NAMES = 'Agatha Basil Cecil Daphne Edith Felix Gwen Hugo Ivy Jasper Kit Lionel'.split(
  ' ',
);

/** Under the name wished for, or else the first that is free. */
export function seatBot(room: Room, level: string, ...wished: string[]): RoomEvent {
  const seat = nextSeatId(room);
  const name = [...wished, ...BOT_NAMES].find((free) => !seatNamed(room, free)) ?? `Bot ${seat}`;
  return { type: 'seated', seat, name, bot: level };
}

export function setAside({ game, settings, seats }: Room): RoomEvent {
  const staying = seats
    .filter(({ inherited }) => !inherited)
    .map(({ id, name, bot, character }) => ({ id, name, bot, character }));
  return { type: 'set-aside', game, setUp: { settings, seats: staying } };
}

/** The picks of those who are still here, and as many of the bots as fit, each where it sat. */
export function seatsAsBefore(
  changed: Room,
  game: Game,
  { seats }: SetAside,
  games: Games,
): RoomEvent[] {
  const events: RoomEvent[] = [];
  let room = changed;
  const happen = (event: RoomEvent): void => {
    events.push(event);
    room = evolve(room, event, games);
  };

  for (const [place, { id, name, bot, character }] of seats.entries()) {
    const order = room.seats.map((seat) => seat.id);
    if (order.includes(id)) happen({ type: 'picked', seat: id, character });
    else if (bot !== null && order.length < game.seats.most) {
      order.splice(place, 0, nextSeatId(room));
      happen(seatBot(room, bot, name));
      happen({ type: 'reordered', seats: order });
    }
  }
  return events;
}
