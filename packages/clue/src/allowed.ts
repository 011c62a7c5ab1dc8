import { forbidden, illegal, type Refusal, type SeatId } from '@parlour/engine';
import { passageFrom } from './mansion';
import { currentPlace, suspectOf } from './players';
import type { ClueState } from './state';
import type { ClueAction, Phase } from './views';

type ActionType = ClueAction['type'];

export const NOT_PLAYING = forbidden('not-playing', 'You are not playing in this game.');
const NOT_YOUR_TURN = forbidden('not-your-turn', 'It is not your turn.');
const NOT_ASKED = forbidden('not-asked', 'Someone else is being asked for a card.');
const GAME_OVER = illegal('game-over', 'The game is over.');
const NOBODY_ASKED = illegal('nobody-asked', 'Nobody is being asked for a card.');
const NO_PASSAGE = illegal('no-passage', 'Only the four corner rooms have a secret passage.');
const NO_DIE = illegal('no-die', 'There is no die in this game: choose a room.');
const NOT_SUMMONED = illegal('not-summoned', 'Enter a room before you suggest.');

/** What has to happen first, in each phase. */
const OUT_OF_ORDER: Readonly<Record<Phase, Refusal>> = {
  start: illegal('roll-first', 'Roll the die first.'),
  move: illegal('move-first', 'Move your token first.'),
  suggest: illegal('suggest-first', 'You entered a room, so make a suggestion first.'),
  disprove: illegal('answer-first', 'Wait for the answer to your suggestion.'),
  end: illegal('turn-played', 'You can only accuse or end your turn now.'),
  over: GAME_OVER,
};

const PHASES_FOR: Readonly<Record<Exclude<ActionType, 'show' | 'mark'>, readonly Phase[]>> = {
  roll: ['start'],
  passage: ['start'],
  move: ['move'],
  suggest: ['start', 'suggest'],
  accuse: ['start', 'end'],
  end: ['end'],
};

/** Why a player can do no action of this type now. It rests on public facts alone. */
export function whyNot(state: ClueState, seat: SeatId, type: ActionType): Refusal | null {
  if (type === 'mark') return null;
  if (state.phase === 'over') return GAME_OVER;
  if (type === 'show') {
    if (state.asking === null) return NOBODY_ASKED;
    return state.asking === seat ? null : NOT_ASKED;
  }
  if (seat !== state.current) return NOT_YOUR_TURN;
  if (state.byRooms && state.phase === 'start') {
    if (type === 'move') return null;
    if (type === 'roll') return NO_DIE;
    if (type === 'end') return OUT_OF_ORDER.move;
  }
  if (!PHASES_FOR[type].includes(state.phase)) return OUT_OF_ORDER[state.phase];
  if (type === 'passage' && passageFrom(currentPlace(state)) === null) return NO_PASSAGE;
  if (type === 'suggest' && state.phase === 'start') {
    return state.summoned.includes(suspectOf(state.players, seat)) ? null : NOT_SUMMONED;
  }
  return null;
}

export function isPlaying(state: ClueState, seat: SeatId | null): seat is SeatId {
  return seat !== null && Object.hasOwn(state.secrets, seat);
}

const ACTION_TYPES = [
  'roll',
  'passage',
  'move',
  'suggest',
  'show',
  'accuse',
  'end',
  'mark',
] as const;

/** Every subset of the action types, by bit mask, so that the same answer is the same array. */
const SUBSETS = Array.from({ length: 2 ** ACTION_TYPES.length }, (_, mask) =>
  ACTION_TYPES.filter((_type, bit) => mask & (1 << bit)),
);

export function allowedTypes(state: ClueState, seat: SeatId | null): readonly ActionType[] {
  const mask = isPlaying(state, seat)
    ? ACTION_TYPES.reduce(
        (bits, type, bit) => (whyNot(state, seat, type) ? bits : bits | (1 << bit)),
        0,
      )
    : 0;
  return SUBSETS[mask] ?? [];
}
