import { turnNumbers, type ClueRecord, type ClueSettings } from '@parlour/clue/rules';
import type { FinishedGame } from '@parlour/protocol';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { isolate, useText } from '@/i18n';
import { CardRow } from '../cards/card';
import type { Case, Moment } from './case';
import { Findings } from './findings';
import { Knowledge } from './knowledge';
import { REVIEW } from './messages';
import { Replay } from './replay';
import styles from './review.module.css';

export function Review({ game }: { readonly game: FinishedGame }): ReactNode {
  const file = useMemo(() => caseOf(game), [game]);
  const [moment, setMoment] = useState<Moment>({ step: 0, seat: null, allUp: false });
  const replay = useRef<HTMLElement>(null);
  const turn = turnNumbers(file.record.log)[moment.step - 1] ?? 0;

  const visit = (seat: string, step: number): void => {
    setMoment({ step, seat, allUp: false });
    replay.current?.focus({ preventScroll: true });
    replay.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div className={styles.review}>
      <Outcome file={file} />
      <Replay ref={replay} file={file} moment={moment} turn={turn} onChange={setMoment} />
      <Findings file={file} turn={turn} onVisit={visit} />
      <Knowledge file={file} moment={moment} />
    </div>
  );
}

function caseOf(game: FinishedGame): Case {
  return {
    record: game as unknown as ClueRecord,
    movement: (game.settings as unknown as ClueSettings).movement,
    names: game.names,
    nameOf: (seat) => isolate(game.names[seat] ?? '?'),
  };
}

function Outcome({ file: { record, nameOf } }: { readonly file: Case }): ReactNode {
  const t = useText(REVIEW);
  const { winner, turns, log, solution } = record;
  const solved = log.some((said) => said.type === 'accusation' && said.correct);
  return (
    <header className={styles.outcome}>
      <h2>
        {winner === null
          ? t('abandoned')
          : t(solved ? 'solved' : 'lastStanding', { name: nameOf(winner), turns })}
      </h2>
      <CardRow cards={solution} />
    </header>
  );
}
