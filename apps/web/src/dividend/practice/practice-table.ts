import { dividendRules } from '@parlour/dividend/rules';
import {
  CHANNEL_IDS,
  coinsPerPlayer,
  type Board,
  type DividendAction,
  type DividendShape,
} from '@parlour/dividend/table';
import { isRefusal, pick, type Chance, type Refusal, type Rules } from '@parlour/engine';
import type { Course } from './lessons';

type Session = DividendShape['state'];

export const SEATS = ['you', 'owl', 'fox', 'hare'] as const;
const [YOU, OWL, FOX, HARE] = SEATS;
const SETTINGS = { tough: false, seconds: null, boards: 'custom' } as const;

/**
 * The real rules with a rigged deal: the visitor decodes every round but the last, and holds all
 * three slips in that one.
 */
export class PracticeTable {
  private readonly rules: Rules<DividendShape>;

  constructor(
    private readonly course: Course,
    private readonly chance: Chance,
  ) {
    this.rules = dividendRules(() => course.writing.rhymes);
  }

  open(): Session {
    const session = this.rules.open({
      turn: 0,
      players: SEATS,
      tough: false,
      coins: coinsPerPlayer(false) * SEATS.length,
      first: this.deal(0),
      deck: [],
    });
    return this.withReadyClues(session);
  }

  play(session: Session, action: DividendAction, seat: string = YOU): Session | Refusal {
    const context = { settings: SETTINGS, chance: this.chance };
    const decision = this.rules.decide(session, { seat, host: false }, action, context);
    if (isRefusal(decision)) return decision;
    if (action.type !== 'next') return decision.reduce(this.rules.evolve, session);
    const dealt = { type: 'dealt', ...this.deal(session.ledger.length) } as const;
    return this.withReadyClues(this.rules.evolve(session, dealt));
  }

  /** Notes and challenges need other people. */
  view(session: Session): { table: DividendShape['table']; me: object; can: string[] } {
    const can = this.rules.can(session, { seat: YOU, host: false }, SETTINGS);
    return {
      table: this.rules.table(session, null),
      me: this.rules.me(session, YOU) ?? {},
      can: can.filter((type) => type !== 'note' && type !== 'challenge'),
    };
  }

  private deal(index: number): DividendShape['opening']['first'] {
    const lesson = this.course.decoding[index];
    const board: Board = { id: `P${index + 1}`, objects: (lesson ?? this.course.writing).objects };
    if (!lesson) {
      const writers = { where: YOU, look: YOU, do: YOU };
      return { decoder: OWL, board, target: this.course.writing.target, writers };
    }
    const target = pick(this.chance, Object.keys(lesson.clues));
    return { decoder: YOU, board, target, writers: { where: OWL, look: FOX, do: HARE } };
  }

  private withReadyClues(dealt: Session): Session {
    const { number, target, slips } = dealt.round;
    const clues = this.course.decoding[number - 1]?.clues[target];
    if (!clues) return dealt;
    return CHANNEL_IDS.reduce((session, channel) => {
      const action = { type: 'write', channel, text: clues[channel] } as const;
      const next = this.play(session, action, slips[channel].writer);
      if ('code' in next) throw new Error(`A ready-made clue was refused: ${next.message}`);
      return next;
    }, dealt);
  }
}
