import {
  BOT_LEVELS,
  CLASSIC,
  clueRules,
  QUICK,
  type Assist,
  type ClueShape,
} from '@parlour/clue/rules';
import { LOBBY } from '@words/clue';
import { BOX } from '@words/clue-box';
import { useState, type ReactNode } from 'react';
import { Choice } from '@/kit';
import { useText } from '@/kit/language';
import type { SoloProps } from '@/table/screens';
import { useAssists, useWays } from './options';

const { least, most } = clueRules.seats;
const RIVAL_COUNTS = Array.from({ length: most - least + 1 }, (_, extra) => least - 1 + extra);
const BOT_SECONDS = { classic: 0.5, quick: 1.5 };

export function Solo({ children }: SoloProps<ClueShape>): ReactNode {
  const t = useText(LOBBY);
  const box = useText(BOX);
  const [quick, setQuick] = useState(true);
  const [count, setCount] = useState(least - 1);
  const [level, setLevel] = useState<string | null>(null);
  const [assist, setAssist] = useState<Assist>('full');
  const levels = BOT_LEVELS.map((value) => ({ value, label: box(`levels.${value}`) }));
  return (
    <>
      <Choice label={t('way')} options={useWays()} value={quick} onChange={setQuick} />
      <Choice
        label={t('rivals')}
        options={RIVAL_COUNTS.map((value) => ({ value, label: String(value) }))}
        value={count}
        onChange={setCount}
      />
      <Choice
        label={t('skill')}
        options={[{ value: null, label: t('mixed') }, ...levels]}
        value={level}
        onChange={setLevel}
      />
      <Choice label={t('assist')} options={useAssists()} value={assist} onChange={setAssist} />
      {children({
        // A Quick turn is over in three steps, so each is left up for longer.
        settings: {
          ...(quick ? QUICK : CLASSIC),
          assist,
          botSeconds: BOT_SECONDS[quick ? 'quick' : 'classic'],
        },
        rivals: level
          ? Array<string>(count).fill(level)
          : [...BOT_LEVELS, ...BOT_LEVELS].slice(0, count),
      })}
    </>
  );
}
