import {
  illegal,
  pick,
  type Actor,
  type Chance,
  type Context,
  type Decision,
  type SeatId,
} from '@parlour/engine';
import { isPlaying, NOT_PLAYING, whyNot } from './allowed';
import type { Room, Trio } from './cards';
import { roomsInReach } from './loop';
import { passageFrom, roomBehind, type Place } from './mansion';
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
      if (state.byRooms) return walk(state, action.to);
      return secretsOf(state, seat).destinations.includes(action.to)
        ? [{ type: 'moved', to: action.to }]
        : illegal('out-of-reach', 'Your roll cannot take you there.');
    case 'suggest': {
      const cards: Trio = [action.suspect, action.weapon, currentPlace(state) as Room];
      const asked = askAfter(state, seat, cards);
      const shown =
        settings.showing === 'auto' ? showForAll(state, asked.asking, cards, chance) : [];
      return [{ type: 'suggested', cards, ...asked }, ...shown];
    }
    case 'show':
      return secretsOf(state, seat).showable.includes(action.card)
        ? [{ type: 'showed', card: action.card, ...askOn(state, seat, questionOf(state)) }]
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

function walk(state: ClueState, place: Place): Decision<ClueEvent> {
  const to = roomsInReach(currentPlace(state)).find((room) => room === place);
  return to
    ? [{ type: 'walked', to }]
    : illegal('too-far', 'Go one or two rooms along, or through a secret passage.');
}

/** A card that the asker has seen from that player, or else any: another preference would tell. */
function showForAll(
  state: ClueState,
  shower: SeatId | null,
  cards: Trio,
  chance: Chance,
): ClueEvent[] {
  if (shower === null) return [];
  const { hand, shown } = secretsOf(state, shower);
  const held = cards.filter((card) => hand.includes(card));
  const seen = held.filter((card) =>
    shown.some((was) => was.card === card && was.to === state.current),
  );
  const card = pick(chance, seen.length > 0 ? seen : held);
  const next = askOn(state, shower, cards);
  return [
    { type: 'showed', card, auto: true, ...next },
    ...showForAll(state, next.asking, cards, chance),
  ];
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

function askOn(state: ClueState, shower: SeatId, cards: Trio | null): Asking {
  return state.answers === 'everyone' && cards
    ? askAfter(state, shower, cards)
    : { passed: [], asking: null };
}

function questionOf({ log, question }: ClueState): Trio | null {
  const said = log[question ?? -1];
  return said?.type === 'suggestion' ? said.cards : null;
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
