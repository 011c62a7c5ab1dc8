import { illegal, isRefusal, type BotView, type Decision, type SeatId } from '@parlour/engine';
import { deadlineOf, isUnattended } from './clocks';
import type { RoomEvent } from './events';
import { isPlayedByPerson } from './hosting';
import { gameOf, playing, seatOf, type Room, type Situation } from './room';

/** A decision that is a bot's to make now, with all that the bot may know. */
export function botTurn(room: Room, situation: Situation): BotView | null {
  const game = gameOf(room, situation.games);
  const play = playing(room);
  if (!game.bots || !play || room.seats.every(isPlayedByPerson)) return null;
  if (room.paused || isUnattended(room, situation)) return null;

  const { state } = play;
  for (const id of game.waitingFor(state)) {
    const seat = seatOf(room, id);
    if (!seat || isPlayedByPerson(seat)) continue;
    const can = game.can(state, { seat: id, host: false }, room.settings);
    return {
      seat: id,
      level: seat.bot ?? game.bots.substitute,
      standIn: seat.standIn,
      settings: room.settings,
      table: game.table(state, deadlineOf(room)),
      me: { ...game.me(state, id), can },
    };
  }
  return null;
}

export interface BotMove {
  readonly seat: SeatId;
  readonly turn: number;
  /** What the bot came up with, unchecked; null if it failed or overran. */
  readonly action: unknown;
}

/** A bot's move, or a plain one in its place if it has none that is legal. */
export function decideBotMove(
  room: Room,
  move: BotMove,
  situation: Situation,
): Decision<RoomEvent> {
  const game = gameOf(room, situation.games);
  const view = botTurn(room, situation);
  if (!game.bots || view?.seat !== move.seat || view.table.turn !== move.turn) {
    return illegal('not-a-bots-turn', 'The bot is no longer the one to act.');
  }
  const { chance } = situation;
  const decide = (action: { type: string }): Decision<unknown> =>
    game.decide(room.play?.state, { seat: move.seat, host: false }, action, {
      settings: room.settings,
      chance,
    });

  const { data: action } = game.schemas.action.safeParse(move.action);
  let events = action && !game.actionTypes.timeless.includes(action.type) ? decide(action) : null;
  if (!events || isRefusal(events)) events = decide(game.bots.plainMove(view, chance));
  return isRefusal(events) ? events : [{ type: 'played', events }];
}
