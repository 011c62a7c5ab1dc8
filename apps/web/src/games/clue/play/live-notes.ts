import { positionOf } from '@parlour/clue/deduction';
import { assistOf, withMark, type ClueAction, type Marks } from '@parlour/clue/rules';
import { useCallback, useMemo, useState } from 'react';
import { useKept } from '@/kit/device/storage';
import { useRefusalText } from '@/kit/language';
import { useNameOf } from '@/table';
import { useGame } from '../game';
import type { Column } from '../notebook/grid';
import { useNotes, type Notes, type Pencil } from '../notebook/notes';
import { useRoom } from '../room';

type MarkAction = Extract<ClueAction, { type: 'mark' }>;

const BLANK: Marks = {};

/** This viewer's notebook of the game in play. */
export function useLiveNotes(): Notes {
  const { table, settings, me } = useGame();
  const assist = assistOf(settings, me?.seat ?? null);
  const { players, log, asking } = table;
  const { seat, hand, seen, solution = null } = me ?? {};
  const position = useMemo(
    () =>
      positionOf(
        { players, log, asking },
        seat && hand && seen ? { seat, hand, seen, solution } : null,
      ),
    [players, log, asking, seat, hand, seen, solution],
  );
  const voice = { viewer: seat ?? null, addressed: true, nameOf: useNameOf() };
  return useNotes(position, voice, assist, usePencil());
}

export function useColumns(): readonly Column[] {
  const { names } = useRoom().view.room;
  const { players } = useGame().table;
  return useMemo(
    () => players.map(({ seat, suspect }) => ({ seat, suspect, name: names[seat] ?? '?' })),
    [players, names],
  );
}

/** A player's marks are stored with the seat and shown before they arrive; a spectator's stay here. */
function usePencil(): Pencil {
  const { view, act } = useRoom();
  const { me, number } = useGame();
  const explain = useRefusalText();
  const [kept, setKept] = useKept<{ number: number; marks: Marks }>(`clue-marks:${view.room.code}`);
  const [unsent, setUnsent] = useState<readonly MarkAction[]>([]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const seated = me !== null;
  const stored = me?.marks ?? (kept?.number === number ? kept.marks : BLANK);

  const mark = useCallback<Pencil['mark']>(
    (card, column, mark) => {
      const action = { type: 'mark', card, column, mark } as const;
      if (!seated) return setKept({ number, marks: withMark(stored, action) });
      setUnsent((actions) => [...actions, action]);
      void act(action).then((ack) => {
        setUnsent((actions) => actions.filter((other) => other !== action));
        setRefusal(ack.ok ? null : explain(ack));
      });
    },
    [seated, setKept, number, stored, act, explain],
  );
  const marks = useMemo(() => unsent.reduce(withMark, stored), [unsent, stored]);
  return { marks, mark, refusal };
}
