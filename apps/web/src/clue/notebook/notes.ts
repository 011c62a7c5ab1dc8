import {
  observations,
  withMark,
  type Card,
  type Certainties,
  type ClueAction,
  type Mark,
  type Marks,
  type Observations,
} from '@parlour/clue/rules';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useKept } from '@/device/storage';
import { useRefusalText } from '@/i18n';
import { useRoom } from '@/room/context';
import { useInsight } from '../assist/insight';
import { useGame } from '../game';
import type { Odds } from './grid';

/** What assist `full` adds to the facts. */
export interface Insight {
  readonly certain: Certainties;
  readonly odds: Odds;
  /** Why a cell is as it is. It is shown on paper, in the sheet that a tap on the cell opens. */
  readonly explain: (card: Card, column: string) => ReactNode;
}

export interface Notes {
  /** Null when assist is off. */
  readonly facts: Observations | null;
  readonly insight: Insight | null;
  readonly marks: Marks;
  readonly mark: (card: Card, column: string, mark: Mark | null) => void;
  readonly refusal: string | null;
}

type MarkAction = Extract<ClueAction, { type: 'mark' }>;

const BLANK: Marks = {};

/** All that this viewer's notebook holds. Call it once for a screen, and hand it down. */
export function useNotes(): Notes {
  const {
    table: { players, log },
    settings,
    me,
  } = useGame();
  const { seat, hand, seen, solution = null } = me ?? {};
  const insight = useInsight();
  const certain = insight?.certain;

  const facts = useMemo(() => {
    if (settings.assist === 'off') return null;
    const observed = observations(
      { players, log },
      seat && hand && seen ? { seat, hand, seen, solution } : null,
    );
    return certain ? { ...observed, certain } : observed;
  }, [settings.assist, players, log, seat, hand, seen, solution, certain]);

  return { facts, insight, ...useMarks() };
}

/** A player's marks are stored with the seat and shown before they arrive; a spectator's stay here. */
function useMarks(): Pick<Notes, 'marks' | 'mark' | 'refusal'> {
  const { view, act } = useRoom();
  const { me, number } = useGame();
  const explain = useRefusalText();
  const [kept, setKept] = useKept<{ number: number; marks: Marks }>(`clue-marks:${view.room.code}`);
  const [unsent, setUnsent] = useState<readonly MarkAction[]>([]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const seated = me !== null;
  const stored = me?.marks ?? (kept?.number === number ? kept.marks : BLANK);

  const mark = useCallback<Notes['mark']>(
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
