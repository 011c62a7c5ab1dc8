import {
  isRoom,
  leftOf,
  showersOf,
  type AccusationEntry,
  type ClueTable,
  type LogEntry,
  type SuggestionEntry,
} from '@parlour/clue/rules';
import { BREATH_MILLIS, leaving, type Beat, type Cue, type Staging } from '@/table/show/script';

export interface Answer {
  readonly seat: string;
  readonly said: 'passed' | 'showed' | 'choosing';
}

export interface SuggestionScene {
  readonly name: 'suggestion';
  readonly entry: SuggestionEntry;
  /** Of those whom the question has reached so far. */
  readonly answers: readonly Answer[];
  /** It is still going round. */
  readonly asking: boolean;
  readonly leaving?: boolean;
}

export interface AccusationScene {
  readonly name: 'accusation';
  readonly entry: AccusationEntry;
  readonly answered: boolean;
  readonly leaving?: boolean;
}

export type Scene =
  SuggestionScene | AccusationScene | { readonly name: 'deal'; readonly leaving?: boolean };

type ClueBeat = Beat<ClueTable, Scene>;

const DEAL_MILLIS = 2400;
const LAYING_MILLIS = 800;
const FACE_MILLIS = 500;
const ANSWERED_MILLIS = 1700;
const VERDICT_MILLIS = 2200;
const END_MILLIS = 250;
const STEPS_MILLIS = 650;
/** One move writes two entries at most, and a busy screen may hear of two moves together. */
const MOST_NEW_ENTRIES = 4;

export function script(before: ClueTable | null, after: ClueTable): Staging<ClueTable, Scene> {
  if (!before) return after.log.length === 0 ? { beats: deal() } : { cues: [] };
  const news = after.log.slice(before.log.length);
  if (news.length > MOST_NEW_ENTRIES) return { beats: [] };

  const index = after.log.findLastIndex(({ type }) => type !== 'timeout' && type !== 'step-aside');
  const [entry, earlier] = [after.log[index], before.log[index]];
  if (entry?.type === 'accusation' && !earlier) return { beats: accusation(before, after, entry) };
  if (after.phase === 'over') return before.phase === 'over' ? { cues: [] } : { beats: [] };
  if (entry?.type === 'suggestion') {
    const told = earlier?.type === 'suggestion' ? answersTo(earlier, before) : null;
    const beats = suggestion(before, after, entry, told);
    if (beats.length > 0) return { beats };
  }

  const rolled = after.roll !== null && (before.roll === null || before.current !== after.current);
  const die: Cue[] = rolled ? [{ sound: 'die', whose: after.current }] : [];
  return { cues: [...die, ...(entry && !earlier ? footsteps(entry) : [])] };
}

/** In the order in which they were asked. */
export function answersTo(entry: SuggestionEntry, { players, asking }: ClueTable): Answer[] {
  return leftOf(players, entry.by).flatMap(({ seat }): Answer[] => {
    if (entry.passed.includes(seat)) return [{ seat, said: 'passed' }];
    if (showersOf(entry).includes(seat)) return [{ seat, said: 'showed' }];
    return seat === asking ? [{ seat, said: 'choosing' }] : [];
  });
}

function footsteps(entry: LogEntry): Cue[] {
  const whose = entry.by;
  if (entry.type === 'stuck') return [{ sound: 'knock', whose, delay: STEPS_MILLIS }];
  if (!('to' in entry)) return [];
  const door: Cue[] = isRoom(entry.to) ? [{ sound: 'door', whose, delay: STEPS_MILLIS }] : [];
  return [{ sound: 'steps', whose }, ...door];
}

function threeCards(whose?: string): Cue[] {
  return [0, 180, 360].map((delay) => ({ sound: 'card', whose, delay }));
}

function deal(): ClueBeat[] {
  const scene = { name: 'deal' } as const;
  const cues: Cue[] = [...threeCards(), { sound: 'seal', delay: 1600 }];
  return [{ millis: DEAL_MILLIS, scene, cues }, leaving(scene)];
}

/** The question goes on from those answers that have been `told`. With none, its cards are laid first. */
function suggestion(
  before: ClueTable,
  after: ClueTable,
  entry: SuggestionEntry,
  told: readonly Answer[] | null,
): ClueBeat[] {
  const answers = answersTo(entry, after);
  const untold = answers.filter(({ said }, at) => said !== told?.[at]?.said);
  if (untold.length === 0) return [];

  // The suspect and the weapon are brought to the room meanwhile.
  const held = { ...before, tokens: after.tokens, weapons: after.weapons, deadline: null };
  const sceneAt = (count: number): SuggestionScene => ({
    name: 'suggestion',
    entry,
    answers: answers.slice(0, count),
    asking: count < answers.length,
  });
  const laying: ClueBeat[] = told
    ? []
    : [{ millis: LAYING_MILLIS, scene: sceneAt(0), cues: threeCards(entry.by), held }];
  const each = Math.min(FACE_MILLIS, (BREATH_MILLIS - LAYING_MILLIS) / (untold.length - 1));
  const round = untold.map((answer): ClueBeat => {
    const scene = sceneAt(answers.indexOf(answer) + 1);
    const cues = soundOf(answer);
    return scene.asking
      ? { millis: each, scene, cues, held }
      : { millis: ANSWERED_MILLIS, scene, cues };
  });
  // The cards stay on the table for as long as someone is choosing.
  return [...laying, ...round, ...(after.asking ? [] : [leaving(sceneAt(answers.length))])];
}

/** Whichever card is shown, it sounds the same. */
function soundOf({ seat, said }: Answer): Cue[] {
  if (said === 'choosing') return [];
  return said === 'passed' ? [{ sound: 'knock' }] : [{ sound: 'card', whose: seat }];
}

function accusation(before: ClueTable, after: ClueTable, entry: AccusationEntry): ClueBeat[] {
  const whose = entry.by;
  const verdict = { name: 'accusation', entry, answered: true } as const;
  const end: ClueBeat[] =
    after.winner === null
      ? []
      : [{ millis: END_MILLIS, scene: null, cues: [{ sound: 'end', whose: after.winner }] }];
  return [
    {
      millis: BREATH_MILLIS,
      scene: { ...verdict, answered: false },
      cues: [{ sound: 'breath', whose }],
      held: { ...before, deadline: null },
      breath: true,
    },
    {
      millis: VERDICT_MILLIS,
      scene: verdict,
      cues: [{ sound: entry.correct ? 'right' : 'wrong', whose }],
    },
    leaving(verdict),
    ...end,
  ];
}
