import { illegal, type Actor, type Context, type Decision, type SeatId } from '@parlour/engine';
import { isPlaying, NOT_PLAYING, whyNot } from './allowed';
import type { Room, Trio } from './cards';
import { passageFrom, roomBehind } from './mansion';
import { currentPlace, leftOf, suspectOf } from './players';
import { secretsOf, type Asking, type ClueEvent, type ClueShape, type ClueState } from './state';
import { ENVELOPE, type ClueAction } from './views';
import { destinations } from './walks';

const DIE_FACES = 6;

export function decide(
  state: ClueState,
  { seat }: Actor,
  action: ClueAction,
  { settings, chance }: Context<ClueShape>,
): Decision<ClueEvent> {
  if (!isPlaying(state, seat)) return NOT_PLAYING;
  const refusal = whyNot(state, seat, action.type);
  if (refusal) return refusal;

  switch (action.type) {
    case 'roll': {
      const roll = 1 + chance.below(DIE_FACES);
      const walker = suspectOf(state.players, seat);
      return [
        {
          type: 'rolled',
          roll,
          destinations: destinations(state.tokens, walker, roll, settings.movement),
        },
      ];
    }
    case 'passage':
      return [{ type: 'took-passage', to: passageFrom(currentPlace(state)) as Room }];
    case 'move':
      return secretsOf(state, seat).destinations.includes(action.to)
        ? [{ type: 'moved', to: action.to }]
        : illegal('out-of-reach', 'Your roll cannot take you there.');
    case 'suggest': {
      const cards: Trio = [action.suspect, action.weapon, currentPlace(state) as Room];
      return [{ type: 'suggested', cards, ...askAfter(state, seat, cards) }];
    }
    case 'show':
      return secretsOf(state, seat).showable.includes(action.card)
        ? [{ type: 'showed', card: action.card, ...askOn(state, seat) }]
        : illegal('not-showable', 'Show one of the three suggested cards that you hold.');
    case 'accuse':
      return accuse(state, [action.suspect, action.weapon, action.room]);
    case 'end':
      return [{ type: 'ended', next: rivalsOf(state)[0] ?? seat }];
    case 'mark': {
      const { card, column, mark } = action;
      return column === ENVELOPE || isPlaying(state, column)
        ? [{ type: 'marked', seat, card, column, mark }]
        : illegal('no-such-column', 'The notebook has a column for each player and the envelope.');
    }
  }
}

/** The question goes left from `seat` until someone holds a card or it is back at the suggester. */
function askAfter(state: ClueState, seat: SeatId, cards: Trio): Asking {
  const passed: SeatId[] = [];
  for (const { seat: asked } of leftOf(state.players, seat)) {
    if (asked === state.current) break;
    const { hand } = secretsOf(state, asked);
    if (cards.some((card) => hand.includes(card))) return { passed, asking: asked };
    passed.push(asked);
  }
  return { passed, asking: null };
}

function askOn(state: ClueState, shower: SeatId): Asking {
  const question = state.log[state.question ?? -1];
  return state.answers === 'everyone' && question?.type === 'suggestion'
    ? askAfter(state, shower, question.cards)
    : { passed: [], asking: null };
}

/** The others who can still win, starting with the next to play. */
function rivalsOf(state: ClueState): SeatId[] {
  return leftOf(state.players, state.current)
    .filter((player) => !player.out)
    .map((player) => player.seat);
}

function accuse(state: ClueState, cards: Trio): ClueEvent[] {
  const correct = cards.every((card, kind) => card === state.envelope[kind]);
  const events: ClueEvent[] = [{ type: 'accused', cards, correct }];
  if (correct) return [...events, { type: 'finished', winner: state.current }];

  const blocked = roomBehind(currentPlace(state));
  if (blocked) events.push({ type: 'stepped-aside', to: blocked });
  const [next = state.current, ...others] = rivalsOf(state);
  events.push(others.length > 0 ? { type: 'ended', next } : { type: 'finished', winner: next });
  return events;
}
