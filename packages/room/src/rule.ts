import { forbidden, illegal, type Decision, type Refusal } from '@parlour/engine';
import type { RoomAction, RoomActionOf, RoomActionType } from './actions';
import type { RoomEvent } from './events';
import type { MemberId, Room, Situation } from './room';

interface RuleFor<Action> {
  readonly who: 'host' | 'player' | 'either';
  /** Why no action of this type can succeed now. It refuses the action and fills `me.can`. */
  whyNot?(room: Room, member: MemberId, situation: Situation): Refusal | null;
  decide(room: Room, member: MemberId, action: Action, situation: Situation): Decision<RoomEvent>;
}

/** The rule for one room action. */
export type Rule<Type extends RoomActionType> = RuleFor<RoomActionOf<Type>>;
export type AnyRule = RuleFor<RoomAction>;

export const NOT_IN_LOBBY = illegal('not-in-lobby', 'That can only be done in the lobby.');
export const PLAYERS_ONLY = forbidden('players-only', 'Only a player with a seat can do that.');
export const NOT_PLAYING = illegal('not-playing', 'No game is under way.');
export const NO_SUCH_SEAT = illegal('no-such-seat', 'Nobody has that seat.');
export const NO_BOTS = illegal('no-bots', 'Bots cannot play this game.');
