import { withMark, type ClueAction, type Marks } from '@parlour/clue/rules';
import { useCallback, useEffect, useMemo } from 'react';
import { keep, recall, useKept } from '@/kit/device/storage';
import type { View } from '@/table';
import { useRefusal } from '@/table/refusal';
import { useGame } from '../game';
import type { Pencil } from '../notebook/notes';
import { useRoom } from '../room';

type MarkAction = Extract<ClueAction, { type: 'mark' }>;

/** The last mark for each cell that the server has not answered. */
interface Unsent {
  readonly sheet: string;
  readonly actions: readonly MarkAction[];
}

const BLANK: Marks = {};
const NONE: readonly MarkAction[] = [];

/** A mark is never `stale`, so it is this that keeps one out of another game's notebook. */
function sheetOf({ room }: Pick<View, 'room'>): string {
  return `${room.played} ${room.status}`;
}

function unsentOn(sheet: string, kept: Unsent | null): readonly MarkAction[] {
  return kept?.sheet === sheet ? kept.actions : NONE;
}

function sameCell(one: MarkAction, other: MarkAction): boolean {
  return one.card === other.card && one.column === other.column;
}

/** A player's marks are stored with the seat, and a spectator's stay on this device. */
export function usePencil(): Pencil {
  const { code } = useRoom().view.room;
  const { me, number } = useGame();
  const [kept, setKept] = useKept<{ number: number; marks: Marks }>(`clue-marks:${code}`);
  const own = kept?.number === number ? kept.marks : BLANK;
  const mark = useCallback<Pencil['mark']>(
    (card, column, mark) => setKept({ number, marks: withMark(own, { card, column, mark }) }),
    [setKept, number, own],
  );
  return useSeatsPencil(me?.marks ?? null) ?? { marks: own, mark, refusal: null };
}

/** Marks show at once, and are kept on this device until they are answered or their game is over. */
function useSeatsPencil(stored: Marks | null): Pencil | null {
  const { view, act } = useRoom();
  const key = `unsent-marks:${view.room.code}:${view.me?.seat}`;
  const sheet = stored && sheetOf(view);
  const [kept] = useKept<Unsent>(key);
  const { refusal, hear } = useRefusal(view);

  const send = useCallback(
    async (action: MarkAction) => {
      if (sheet === null) return;
      const others = (): readonly MarkAction[] =>
        unsentOn(sheet, recall(key)).filter((other) => !sameCell(other, action));
      const latest = (): boolean =>
        unsentOn(sheet, recall(key)).some(
          (other) => sameCell(other, action) && other.mark === action.mark,
        );
      if (!latest()) keep(key, { sheet, actions: [...others(), action] } satisfies Unsent);

      const ack = await act(action, (now, tried) => sheetOf(now) === sheet && (tried || latest()));
      if (!ack.ok && (ack.reason === 'dropped' || ack.reason === 'connection-closed')) return;
      if (latest()) keep(key, others().length > 0 ? { sheet, actions: others() } : null);
      await hear(Promise.resolve(ack));
    },
    [key, sheet, act, hear],
  );

  // What a closed page left behind, this one's or another tab's.
  useEffect(() => {
    if (sheet === null) return;
    if (recall<Unsent>(key)?.sheet !== sheet) keep(key, null);
    const resend = (): void => unsentOn(sheet, recall(key)).forEach((action) => void send(action));
    resend();
    document.addEventListener('visibilitychange', resend);
    return () => document.removeEventListener('visibilitychange', resend);
  }, [key, sheet, send]);

  const actions = sheet === null ? NONE : unsentOn(sheet, kept);
  return useMemo(
    () =>
      stored && {
        marks: actions.reduce(withMark, stored),
        unsent: actions,
        mark: (card, column, mark) => void send({ type: 'mark', card, column, mark }),
        refusal,
      },
    [stored, actions, send, refusal],
  );
}
