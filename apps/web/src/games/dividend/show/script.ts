import {
  CHANNEL_IDS,
  passerOf,
  type Channel,
  type DividendTable,
  type LedgerRow,
} from '@parlour/dividend/table';
import { BREATH_MILLIS, leaving, type Beat, type Cue, type Staging } from '@/table/show/script';

/** What a reveal tells, a beat for each. */
export type Part = 'target' | 'points' | Channel | 'hunches';

export interface RevealScene {
  readonly name: 'reveal';
  readonly row: LedgerRow;
  readonly passer: ReturnType<typeof passerOf>;
  readonly untold: readonly Part[];
}

export type Scene = RevealScene | { readonly name: 'opening'; readonly leaving?: boolean };

type DividendBeat = Beat<DividendTable, Scene>;

const OPENING_MILLIS = 1450;
const COIN_MILLIS = 130;

export function script(
  before: DividendTable | null,
  after: DividendTable,
): Staging<DividendTable, Scene> {
  if (after.phase === 'over') {
    return before?.phase === 'over'
      ? { cues: [] }
      : only(after.unfinished ? [] : [{ sound: 'end' }]);
  }
  if (!before || isNewRound(before, after)) {
    const begun = after.phase === 'reveal' || after.spent > 0;
    if (begun) return only([]);
    const cues: Cue[] = [...(before?.writing ? seals(before, after) : []), { sound: 'card' }];
    const scene = { name: 'opening' } as const;
    return { beats: [{ millis: OPENING_MILLIS, scene, cues }, leaving(scene)] };
  }

  const row = after.ledger.at(-1);
  if (row && after.ledger.length > before.ledger.length) {
    return { beats: reveal(before, after, row) };
  }
  if (after.spent > before.spent) {
    const whose = after.decoder;
    const paid = after.spent - before.spent;
    return only([...coins(paid, whose), { sound: 'card', whose, delay: paid * COIN_MILLIS }]);
  }
  return { cues: [...coins(before.spent - after.spent), ...seals(before, after)] };
}

function isNewRound(before: DividendTable, after: DividendTable): boolean {
  if (Boolean(before.writing) !== Boolean(after.writing)) return true;
  return !after.writing && (before.round !== after.round || before.decoder !== after.decoder);
}

/** Clears the stage. */
function only(cues: readonly Cue[]): { readonly beats: readonly DividendBeat[] } {
  return { beats: [{ millis: COIN_MILLIS, scene: null, cues }] };
}

function coins(count: number, whose?: string): Cue[] {
  return Array.from({ length: count }, (_, coin) => ({
    sound: 'coin',
    whose,
    delay: coin * COIN_MILLIS,
  }));
}

/** Who sealed is public only in Futures. In Classic, one phone's sound would name a slip's writer. */
function seals(before: DividendTable, after: DividendTable): Cue[] {
  if (!before.writing) return after.sealed > before.sealed ? [{ sound: 'seal' }] : [];
  return before.writing
    .filter((seat) => !after.writing?.includes(seat))
    .map((whose, index) => ({ sound: 'seal', whose, delay: index * COIN_MILLIS }));
}

function reveal(before: DividendTable, after: DividendTable, row: LedgerRow): DividendBeat[] {
  const whose = row.decoder;
  const hunches = Object.values(row.hunches ?? {});
  const unbought = CHANNEL_IDS.filter(
    (channel) => !row.purchases.includes(channel) && row.clues[channel] !== '',
  );
  const parts: readonly (readonly [part: Part, millis: number, cues: readonly Cue[]])[] = [
    ['target', 1100, [{ sound: row.points > 0 ? 'right' : 'wrong', whose }]],
    ['points', 900, row.points > 0 ? coins(row.points) : [{ sound: 'knock' }]],
    ...unbought.map((channel) => [channel, 550, [{ sound: 'card' }]] as const),
    ...(hunches.length > 0
      ? [['hunches', 500, [{ sound: hunches.includes(row.target) ? 'coin' : 'knock' }]] as const]
      : []),
  ];
  const sceneBefore = (index: number): Scene => ({
    name: 'reveal',
    row,
    passer: passerOf(after, row.round),
    untold: parts.slice(index).map(([part]) => part),
  });
  return [
    {
      millis: BREATH_MILLIS,
      scene: sceneBefore(0),
      cues: [{ sound: 'breath', whose }],
      held: { ...before, deadline: null },
      breath: true,
    },
    ...parts.map(([, millis, cues], index) => ({ millis, scene: sceneBefore(index + 1), cues })),
  ];
}
