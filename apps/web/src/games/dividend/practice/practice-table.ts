import type { ClueCheck } from '@parlour/dividend/load-check';
import { dividendRules } from '@parlour/dividend/rules';
import {
  CHANNEL_IDS,
  coinsPerPlayer,
  DEFAULTS,
  type Board,
  type Deal,
  type DividendAction,
  type DividendSettings,
  type DividendShape,
} from '@parlour/dividend/table';
import { isRefusal, pick, type Chance, type Refusal, type Rules } from '@parlour/engine';
import type { Course } from './lessons';

type Session = DividendShape['state'];

export const SEATS = ['you', 'owl', 'fox', 'hare'] as const;
const [YOU, OWL, FOX, HARE] = SEATS;

/**
 * The real rules with a rigged deal. The visitor holds all three slips of the last round. In Classic
 * they decode the others; in Futures they decode one and look on in one.
 */
export class PracticeTable {
  readonly settings: DividendSettings;
  private readonly rules: Rules<DividendShape>;

  constructor(
    private readonly course: Course,
    private readonly chance: Chance,
    check: ClueCheck,
  ) {
    const { mode, language, writing } = course;
    this.settings = { ...DEFAULTS, mode, language, seconds: null, writingSeconds: null };
    this.rules = dividendRules({
      boardsOf: () => [],
      checkOf: () => check,
      rhymesOf: () => writing.rhymes,
    });
  }

  open(): Session {
    const { mode, language, decoding } = this.course;
    const rounds = decoding.length + 1;
    const deals = Array.from({ length: rounds }, (_, index) => this.deal(index));
    const opening = {
      turn: 0,
      players: SEATS,
      tough: false,
      language,
      coins: coinsPerPlayer(false) * rounds,
      deck: deals.slice(1).map(({ board }) => board),
    };
    if (mode === 'classic')
      return this.withReadyClues(this.rules.open({ ...opening, first: this.deal(0) }));
    return this.withReadyClues({
      ...this.rules.open({ ...opening, laps: 1, firstLap: deals }),
      rounds,
    });
  }

  play(session: Session, action: DividendAction, seat: string = YOU): Session | Refusal {
    // As host, the visitor can move on from a stand-in's round.
    const actor = { seat, host: action.type === 'next' };
    const decision = this.rules.decide(session, actor, action, {
      settings: this.settings,
      chance: this.chance,
    });
    if (isRefusal(decision)) return decision;
    if (action.type !== 'next' || session.mode === 'futures')
      return decision.reduce(this.rules.evolve, session);
    const dealt = { type: 'dealt', ...this.deal(session.ledger.length) } as const;
    return this.withReadyClues(this.rules.evolve(session, dealt));
  }

  /** A stand-in decoder's next move: they buy WHERE, and guess once the visitor has a hunch. */
  standInMoves(session: Session): Session | null {
    const { decoder, purchases, hunches, target } = session.round;
    if (session.phase !== 'shopping' || decoder !== HARE) return null;
    if (purchases.length === 0) return this.must(session, { type: 'buy', channel: 'where' }, HARE);
    return YOU in hunches ? this.must(session, { type: 'guess', object: target }, HARE) : null;
  }

  /** Notes and challenges need other people. */
  view(session: Session): {
    table: DividendShape['table'];
    me: object;
    can: string[];
    waitingFor: readonly string[];
  } {
    const revealed = session.phase === 'reveal';
    const can = this.rules.can(session, { seat: YOU, host: revealed }, this.settings);
    return {
      table: this.rules.table(session, null),
      me: this.rules.me(session, YOU) ?? {},
      can: can.filter((type) => type !== 'note' && type !== 'challenge'),
      waitingFor: revealed ? [YOU] : this.rules.waitingFor(session),
    };
  }

  private deal(index: number): Deal {
    const lesson = this.course.decoding[index];
    const board: Board = { id: `P${index + 1}`, objects: (lesson ?? this.course.writing).objects };
    if (!lesson) {
      const writers = { where: YOU, look: YOU, do: YOU };
      return { decoder: OWL, board, target: this.course.writing.target, writers };
    }
    const target = pick(this.chance, Object.keys(lesson.clues));
    return this.course.mode === 'futures' && index > 0
      ? { decoder: HARE, board, target, writers: { where: FOX, look: OWL, do: FOX } }
      : { decoder: YOU, board, target, writers: { where: OWL, look: FOX, do: HARE } };
  }

  private withReadyClues(dealt: Session): Session {
    let session = dealt;
    const rounds = dealt.mode === 'futures' ? dealt.ahead : [dealt.round];
    for (const [index, { target, slips }] of rounds.entries()) {
      const clues = this.course.decoding[dealt.ledger.length + index]?.clues[target];
      if (!clues) continue;
      for (const channel of CHANNEL_IDS) {
        session = this.must(
          session,
          { type: 'write', channel, text: clues[channel] },
          slips[channel].writer,
        );
      }
    }
    return session;
  }

  private must(session: Session, action: DividendAction, seat: string): Session {
    const next = this.play(session, action, seat);
    if ('code' in next) throw new Error(`A ready-made move was refused: ${next.message}`);
    return next;
  }
}
