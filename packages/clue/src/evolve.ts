import type { SeatId } from '@parlour/engine';
import { isRoom } from './cards';
import { piecesAfter } from './log';
import { suspectOf } from './players';
import { secretsOf, type ClueEvent, type ClueState, type Play } from './state';
import type { ClueMe, LogEntry, Marks, SuggestionEntry } from './views';

type EventOf<Type extends ClueEvent['type']> = Extract<ClueEvent, { type: Type }>;

/** The next state while it is being made. Its fields are replaced, never changed in place. */
type Draft = { -readonly [Field in keyof ClueState]: ClueState[Field] };

export function evolve(state: ClueState, event: ClueEvent): ClueState {
  const next: Draft = { ...state };
  switch (event.type) {
    case 'marked':
      tell(next, event.seat, { marks: withMark(secretsOf(state, event.seat).marks, event) });
      break;
    case 'stepped-aside':
      write(next, { type: 'step-aside', by: state.current, to: event.to });
      break;
    case 'finished':
      finish(next, event.winner);
      break;
    case 'deserted':
      next.dozing = [];
      break;
    default:
      noteWhoDozes(next, event);
      play(next, event);
  }
  if (
    next.phase !== state.phase ||
    next.current !== state.current ||
    next.asking !== state.asking
  ) {
    next.turn += 1;
  }
  return next;
}

function play(next: Draft, event: Play): void {
  const by = next.current;
  const late = event.timedOut && { timedOut: event.timedOut };
  switch (event.type) {
    case 'rolled':
      next.roll = event.roll;
      if (event.destinations.length === 0) {
        write(next, { type: 'stuck', by, roll: event.roll, ...late });
        next.phase = 'end';
        return;
      }
      if (late) write(next, { type: 'timeout', by, decision: 'roll', ...late });
      tell(next, by, { destinations: event.destinations });
      next.phase = 'move';
      return;
    case 'moved':
      write(next, { type: 'move', by, roll: next.roll ?? 0, to: event.to, ...late });
      tell(next, by, { destinations: [] });
      next.phase = isRoom(event.to) ? 'suggest' : 'end';
      return;
    case 'took-passage':
      write(next, { type: 'passage', by, to: event.to });
      next.phase = 'suggest';
      return;
    case 'walked':
      write(next, { type: 'walk', by, to: event.to, ...late });
      next.phase = 'suggest';
      return;
    case 'suggested':
      return suggest(next, event);
    case 'showed':
      return show(next, event);
    case 'accused':
      write(next, { type: 'accusation', by, cards: event.cards, correct: event.correct });
      if (event.correct) return;
      next.players = next.players.map((each) => (each.seat === by ? { ...each, out: true } : each));
      tell(next, by, { solution: next.envelope });
      return;
    case 'ended':
      if (late) write(next, { type: 'timeout', by, decision: 'end', ...late });
      next.summoned = next.summoned.filter((token) => token !== suspectOf(next.players, by));
      next.current = event.next;
      next.roll = null;
      next.phase = 'start';
  }
}

function suggest(next: Draft, { cards, passed, asking, timedOut }: EventOf<'suggested'>): void {
  const [suspect, , room] = cards;
  if (next.tokens[suspect] !== room && !next.summoned.includes(suspect)) {
    next.summoned = [...next.summoned, suspect];
  }
  const question: SuggestionEntry = {
    type: 'suggestion',
    by: next.current,
    cards,
    passed,
    shownBy: null,
    ...(next.answers === 'everyone' && { alsoShownBy: [] }),
    ...(timedOut && { timedOut }),
  };
  next.question = next.log.length;
  write(next, question);
  ask(next, asking, question);
}

function show(next: Draft, { card, passed, asking, timedOut }: EventOf<'showed'>): void {
  const { current: to, asking: from, question: entry } = next;
  const question = next.log[entry ?? -1];
  if (from === null || entry === null || question?.type !== 'suggestion') {
    throw new RangeError('A card was shown that nobody asked for.');
  }
  next.log = next.log.with(entry, {
    ...question,
    ...(passed.length > 0 && { passed: [...question.passed, ...passed] }),
    ...(question.shownBy === null
      ? { shownBy: from }
      : { alsoShownBy: [...(question.alsoShownBy ?? []), from] }),
  });
  if (timedOut) write(next, { type: 'timeout', by: from, decision: 'show', timedOut });
  tell(next, from, { showable: [], shown: [...secretsOf(next, from).shown, { entry, to, card }] });
  tell(next, to, { seen: [...secretsOf(next, to).seen, { entry, from, card }] });
  ask(next, asking, question);
}

function ask(next: Draft, seat: SeatId | null, { cards }: SuggestionEntry): void {
  next.asking = seat;
  next.phase = seat === null ? 'end' : 'disprove';
  if (seat === null) return;
  const { hand } = secretsOf(next, seat);
  tell(next, seat, { showable: cards.filter((card) => hand.includes(card)) });
}

function finish(next: Draft, winner: SeatId | null): void {
  tell(next, next.asking ?? next.current, { destinations: [], showable: [] });
  next.phase = 'over';
  next.asking = null;
  next.winner = winner;
}

function noteWhoDozes(next: Draft, event: Play): void {
  if ('auto' in event) return;
  const { type, timedOut } = event;
  const seat = next.asking ?? next.current;
  const dozing = next.dozing.includes(seat);
  if (dozing && !timedOut) next.dozing = next.dozing.filter((each) => each !== seat);
  const beginsTurn = type === 'rolled' || type === 'walked';
  if (!dozing && timedOut && beginsTurn) next.dozing = [...next.dozing, seat];
}

function write(next: Draft, entry: LogEntry): void {
  const { tokens, weapons } = piecesAfter(next, entry, next.players);
  next.tokens = tokens;
  next.weapons = weapons;
  next.log = next.log.concat(entry);
}

function tell(next: Draft, seat: SeatId, news: Partial<ClueMe>): void {
  next.secrets = { ...next.secrets, [seat]: { ...secretsOf(next, seat), ...news } };
}

/** Marks with one cell set or rubbed out. A row with nothing in it is left out. */
export function withMark(
  marks: Marks,
  { card, column, mark }: Pick<EventOf<'marked'>, 'card' | 'column' | 'mark'>,
): Marks {
  const cells = Object.entries(marks[card] ?? {}).filter(([other]) => other !== column);
  if (mark) cells.push([column, mark]);
  if (cells.length > 0) return { ...marks, [card]: Object.fromEntries(cells) };
  return Object.fromEntries(Object.entries(marks).filter(([other]) => other !== card));
}
