import {
  isRefusal,
  pick,
  type Chance,
  type Context,
  type Expiry,
  type SeatId,
} from '@parlour/engine';
import { SUSPECTS, WEAPONS } from './cards';
import { decide } from './decide';
import { viewOf, type ClueEvent, type ClueShape, type ClueState } from './state';
import type { ClueAction, ClueMe, Phase } from './views';

/** The most neutral legal move, for a clock that ran out or a bot that failed. It never accuses. */
export function plainMove(phase: Phase, me: ClueMe, chance: Chance): ClueAction {
  switch (phase) {
    case 'start':
    case 'move':
      return me.destinations.length > 0
        ? { type: 'move', to: pick(chance, me.destinations) }
        : { type: 'roll' };
    case 'suggest':
      return { type: 'suggest', suspect: pick(chance, SUSPECTS), weapon: pick(chance, WEAPONS) };
    case 'disprove':
      return { type: 'show', card: pick(chance, me.showable) };
    case 'end':
    case 'over':
      return { type: 'end' };
  }
}

export function expire(
  state: ClueState,
  context: Context<ClueShape>,
  people: readonly SeatId[],
): Expiry<ClueShape> {
  const seat = state.asking ?? state.current;
  const action = plainMove(state.phase, viewOf(state, seat), context.chance);
  const decision = decide(state, { seat, host: false }, action, context);
  if (isRefusal(decision)) return { events: [], pause: false };

  const events = decision.map((event): ClueEvent =>
    'auto' in event ? event : { ...event, ...TIMED_OUT },
  );
  const pause = state.phase === 'end' && everybodyDozes(state, people);
  return { events: pause ? [...events, { type: 'deserted' }] : events, pause };
}

const TIMED_OUT = { timedOut: true } as const;

/** Those who are out take no turns, so only the people still in play can doze through a round. */
function everybodyDozes({ players, dozing }: ClueState, people: readonly SeatId[]): boolean {
  const inPlay = players.filter(({ seat, out }) => !out && people.includes(seat));
  return inPlay.length > 0 && inPlay.every(({ seat }) => dozing.includes(seat));
}
