import { turnNumbers, type ClueShape } from '@parlour/clue/rules';
import { REVIEW } from '@words/clue-review';
import { useMemo, useRef, type ReactNode } from 'react';
import { Button } from '@/kit';
import { isolate, useText } from '@/kit/language';
import type { Recorded } from '@/table/screens';
import { CardRow } from '../cards/card';
import { useMoment } from './address';
import type { Case } from './case';
import { Findings } from './findings';
import { Knowledge } from './knowledge';
import { Replay } from './replay';
import styles from './review.module.css';

export function Review({ game }: { readonly game: Recorded<ClueShape> }): ReactNode {
  const file = useMemo(() => caseOf(game), [game]);
  const [moment, setMoment] = useMoment(file.record);
  const replay = useRef<HTMLElement>(null);
  const turn = turnNumbers(file.record.log)[moment.step - 1] ?? 0;

  const visit = (seat: string | null, step: number): void => {
    setMoment({ step, seat, allUp: false });
    replay.current?.focus({ preventScroll: true });
    replay.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div className={styles.review}>
      <Outcome file={file} />
      <Replay ref={replay} file={file} moment={moment} turn={turn} onChange={setMoment} />
      <Knowledge file={file} moment={moment} onVisit={visit} />
      <Findings file={file} step={moment.step} turn={turn} onVisit={visit} />
    </div>
  );
}

function caseOf(game: Recorded<ClueShape>): Case {
  return {
    record: game,
    movement: game.settings.movement,
    names: game.names,
    nameOf: (seat) => isolate(game.names[seat] ?? '?'),
  };
}

function toLessons(): void {
  const first = document.querySelector<HTMLElement>('[data-lessons] summary');
  first?.scrollIntoView({ block: 'center' });
  first?.focus({ preventScroll: true });
}

function Outcome({ file: { record, nameOf } }: { readonly file: Case }): ReactNode {
  const t = useText(REVIEW);
  const { winner, turns, log, solution } = record;
  const solved = log.some((said) => said.type === 'accusation' && said.correct);
  return (
    <header className={styles.outcome}>
      <div>
        <h2>
          {winner === null
            ? t('abandoned')
            : t(solved ? 'solved' : 'lastStanding', { name: nameOf(winner), turns })}
        </h2>
        {log.some(({ type }) => type === 'suggestion') && (
          <Button tone="quiet" onClick={toLessons}>
            {t('toLessons')}
          </Button>
        )}
      </div>
      <CardRow cards={solution} />
    </header>
  );
}
