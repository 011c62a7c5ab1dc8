import {
  illegal,
  invalid,
  isRefusal,
  isSameJson,
  type Decision,
  type Game,
  type GameShape,
  type Refusal,
  type Setup,
} from '@parlour/engine';
import type { RoomEvent } from './events';
import { evolve } from './evolve';
import { explainIssues } from './issues';
import { gameOf, people, statusOf, type Games, type Room, type SetAside } from './room';
import { NO_BOTS, NOT_IN_LOBBY, type Rule } from './rule';
import { ROOM_FULL } from './seating';
import { seatBot, seatsAsBefore, setAside } from './set-aside';

const NO_CHARACTERS = illegal('no-characters', 'This game has nobody to pick.');
const NOT_FINISHED = illegal('not-finished', 'The game is not over.');

function setupOf(room: Room): Setup<GameShape> {
  return {
    seats: room.seats.map(({ id, character }) => ({ id, character })),
    settings: room.settings,
    supplies: room.supplies[room.game] ?? [],
    memory: room.memories[room.game] ?? null,
    turn: room.nextTurn,
  };
}

export function capacityOf(room: Room, games: Games): Game['seats'] {
  const game = gameOf(room, games);
  return game.leastSeats
    ? { least: game.leastSeats(room.settings), most: game.seats.most }
    : game.seats;
}

export function whyNotStart(room: Room, games: Games): Refusal | null {
  if (room.play) return NOT_IN_LOBBY;
  const game = gameOf(room, games);
  const { least } = capacityOf(room, games);
  if (room.seats.length < least) {
    const missing = least - room.seats.length;
    return illegal('too-few-players', `This game needs at least ${least} players.`, {
      least,
      missing,
    });
  }
  return game.whyNotStart?.(setupOf(room)) ?? null;
}

export const start: Rule<'start'> = {
  who: 'host',
  whyNot: (room, _member, { games }) => whyNotStart(room, games),
  decide: (room, _member, _action, { games, chance }) => [
    { type: 'started', opening: gameOf(room, games).setUp(setupOf(room), chance) },
  ],
};

export type Choice = { readonly game: Game; readonly settings: object } | Refusal;

/** A game and its whole settings, after a change to those of `room` or to the game's defaults. */
export function choose(
  games: Games,
  id: string,
  change: object | undefined,
  room: Room | null,
): Choice {
  const game = games.get(id);
  if (!game) {
    return invalid('unknown-game', `game: choose one of ${[...games.keys()].join(', ')}.`);
  }
  const before = room?.game === id ? room.settings : game.defaults;
  const settings = game.schemas.settings.safeParse({ ...before, ...change });
  return settings.success
    ? { game, settings: settings.data }
    : explainIssues(settings.error, 'settings');
}

/** The set-up that a change of game asks to have back, if the room has one. */
function recalled(
  room: Room,
  { game = room.game, recall }: { readonly game?: string; readonly recall?: boolean },
): SetAside | undefined {
  return recall && game !== room.game ? room.setAside[game] : undefined;
}

function changeGame(
  room: Room,
  { game, settings }: Exclude<Choice, Refusal>,
  earlier: SetAside | undefined,
  games: Games,
): Decision<RoomEvent> {
  const configured: RoomEvent = { type: 'configured', game: game.id, settings };
  if (game.id === room.game) return [configured];

  const dropped = room.seats.filter(
    ({ bot, inherited }) => bot !== null && (inherited || !game.bots?.levels.includes(bot)),
  );
  const { most } = game.seats;
  if (room.seats.length - dropped.length > most) {
    return illegal('too-many-players', `That game seats at most ${most} players.`, { most });
  }
  const events = [
    setAside(room),
    ...dropped.map(({ id }): RoomEvent => ({ type: 'unseated', seat: id })),
    ...people(room).map(({ id }): RoomEvent => ({ type: 'picked', seat: id, character: null })),
    configured,
  ];
  if (!earlier) return events;
  const changed = events.reduce((before, event) => evolve(before, event, games), room);
  return [...events, ...seatsAsBefore(changed, game, earlier, games)];
}

export const configure: Rule<'configure'> = {
  who: 'host',
  whyNot: (room) => (statusOf(room) === 'finished' ? NOT_IN_LOBBY : null),
  decide(room, _member, action, { games }) {
    const earlier = recalled(room, action);
    const change = { ...earlier?.settings, ...action.settings };
    const choice = choose(games, action.game ?? room.game, change, room);
    if ('code' in choice) return choice;
    const { game, settings } = choice;
    if (room.play) {
      const before = new Map<string, unknown>(Object.entries(room.settings));
      const fixed = Object.entries(settings).some(
        ([name, value]) =>
          !isSameJson(value, before.get(name)) && !game.liveSettings.includes(name),
      );
      if (fixed || game.id !== room.game) return NOT_IN_LOBBY;
    }
    return changeGame(room, choice, earlier, games);
  },
};

export const rematch: Rule<'rematch'> = {
  who: 'host',
  whyNot: (room) => (statusOf(room) === 'finished' ? null : NOT_FINISHED),
  decide(room, _member, action, { games }) {
    const earlier = recalled(room, action);
    const choice = choose(games, action.game ?? room.game, earlier?.settings, room);
    if ('code' in choice) return choice;
    const change = changeGame(room, choice, earlier, games);
    if (isRefusal(change)) return change;
    const gone = room.seats.filter((seat) => seat.inherited);
    return [
      { type: 'put-away' },
      ...gone.map(({ id }): RoomEvent => ({ type: 'unseated', seat: id })),
      ...change,
    ];
  },
};

export const reorder: Rule<'reorder'> = {
  who: 'host',
  whyNot: (room) => (room.play ? NOT_IN_LOBBY : null),
  decide(room, _member, { seats }) {
    if (seats.length !== room.seats.length || !room.seats.every(({ id }) => seats.includes(id))) {
      return illegal('not-the-seats', 'The new order must list every seat once.');
    }
    return [{ type: 'reordered', seats }];
  },
};

export const addBot: Rule<'add-bot'> = {
  who: 'host',
  whyNot(room, _member, { games }) {
    const game = gameOf(room, games);
    if (room.play) return NOT_IN_LOBBY;
    if (!game.bots) return NO_BOTS;
    return room.seats.length >= game.seats.most ? ROOM_FULL : null;
  },
  decide(room, _member, { level }, { games }) {
    if (!gameOf(room, games).bots?.levels.includes(level)) return NO_BOTS;
    return [seatBot(room, level)];
  },
};

export const pick: Rule<'pick'> = {
  who: 'player',
  whyNot(room, _member, { games }) {
    if (room.play) return NOT_IN_LOBBY;
    return gameOf(room, games).characters ? null : NO_CHARACTERS;
  },
  decide(room, member, { suspect }, { games }) {
    if (suspect !== null) {
      if (!gameOf(room, games).characters?.all.includes(suspect)) return NO_CHARACTERS;
      if (room.seats.some(({ id, character }) => character === suspect && id !== member)) {
        return illegal('character-taken', 'Somebody else has picked that one.');
      }
    }
    return [{ type: 'picked', seat: member, character: suspect }];
  },
};
