import { shuffle, type BotView, type Chance } from '@parlour/engine';
import { isRoom, type Card, type Room, type Suspect, type Trio, type Weapon } from '../cards';
import type { Position } from '../deduction/facts';
import { cardAt, solutionAt } from '../deduction/numbering';
import { positionOf } from '../deduction/sight';
import { tallyOf } from '../deduction/solve';
import { turnNumbers } from '../log';
import { passageFrom } from '../mansion';
import { currentPlace } from '../players';
import type { ClueShape } from '../state';
import type { ClueAction } from '../views';
import type { Route } from './route';

export type View = BotView<ClueShape>;

/** How one level decides. `act` asks only the question that the phase calls for. */
export interface Mind {
  show(view: View, chance: Chance): Card;
  study(view: View, chance: Chance): Thoughts;
}

export interface Thoughts {
  /** What to accuse now, if anything. */
  accusation(): Trio | null;
  route(): Route;
  suggestion(room: Room): { suspect: Suspect; weapon: Weapon };
}

/**
 * Rivals can keep a token from the one room that it needs, by summoning it or standing in the
 * door. After this many rounds, far beyond any ordinary game, a bot ends it with its best guess.
 */
export const ROUNDS_BEFORE_GUESSING = 80;

export function act(mind: Mind, view: View, chance: Chance): ClueAction {
  const { table, me } = view;
  if (table.phase === 'disprove') return { type: 'show', card: mind.show(view, chance) };

  const thoughts = mind.study(view, chance);
  if (me.can.includes('accuse') && !view.standIn) {
    const cards = thoughts.accusation() ?? (outOfPatience(view) ? likeliest(view) : null);
    if (cards) return { type: 'accuse', suspect: cards[0], weapon: cards[1], room: cards[2] };
  }

  const here = currentPlace(table);
  if (table.phase === 'start')
    return me.can.includes('roll') ? begin(thoughts, view) : beginByRooms(thoughts, view, chance);
  if (table.phase === 'move') return { type: 'move', to: thoughts.route().best(me.destinations) };
  if (table.phase === 'suggest' && isRoom(here)) {
    return { type: 'suggest', ...thoughts.suggestion(here) };
  }
  return { type: 'end' };
}

function begin(thoughts: Thoughts, { table, me }: View): ClueAction {
  const here = currentPlace(table);
  const passage = passageFrom(here);
  const mayStay = me.can.includes('suggest');
  if (!isRoom(here) || (!passage && !mayStay)) return { type: 'roll' };

  const route = thoughts.route();
  const rolling = route.worthOfRolling(here);
  const passing = passage ? route.worthOf(passage) : -Infinity;
  if (mayStay && route.worthOf(here) >= Math.max(rolling, passing)) {
    return { type: 'suggest', ...thoughts.suggestion(here) };
  }
  return { type: passing >= rolling ? 'passage' : 'roll' };
}

function beginByRooms(thoughts: Thoughts, { table, me }: View, chance: Chance): ClueAction {
  const here = currentPlace(table);
  const stay = me.can.includes('suggest') ? [here] : [];
  // Shuffled, so that the choice among equals says nothing about the hand.
  const to = thoughts.route().best(shuffle(chance, [...stay, ...me.destinations]));
  if (to === here && isRoom(here)) return { type: 'suggest', ...thoughts.suggestion(here) };
  return to === passageFrom(here) ? { type: 'passage' } : { type: 'move', to };
}

export function positionIn({ table, me, seat }: View): Position {
  return positionOf(table, { seat, hand: me.hand, seen: me.seen, solution: me.solution });
}

export function trioAt(solution: number): Trio {
  const [suspect, weapon, room] = solutionAt(solution);
  return [cardAt(suspect) as Suspect, cardAt(weapon) as Weapon, cardAt(room) as Room];
}

function outOfPatience({ table, seat }: View): boolean {
  if (table.phase !== 'end' || table.log.length < ROUNDS_BEFORE_GUESSING) return false;
  const turns = turnNumbers(table.log);
  const ownTurns = new Set(turns.filter((_, entry) => table.log[entry]?.by === seat));
  return ownTurns.size >= ROUNDS_BEFORE_GUESSING;
}

function likeliest(view: View): Trio {
  const { solutions } = tallyOf(positionIn(view));
  return trioAt(solutions.indexOf(Math.max(...solutions)));
}
