import { positionAt, type Progress } from '@parlour/clue/review';
import { ENVELOPE, SOLUTION_COUNT, suspectOf } from '@parlour/clue/rules';
import { REVIEW } from '@words/clue-review';
import { useState, type ReactNode } from 'react';
import { Button } from '@/kit';
import { Name, useText } from '@/kit/language';
import { useReasoning } from '../assist/reasoning';
import { Unanswered } from '../assist/unanswered';
import { Proofs } from '../assist/why';
import { Token } from '../cards/token';
import type { Case } from './case';
import { Chart } from './chart';
import { Lessons } from './lessons';
import styles from './review.module.css';

interface FindingsProps {
  readonly file: Case;
  /** The step that the board is showing, and its turn. */
  readonly step: number;
  readonly turn: number;
  readonly onVisit: (seat: string, step: number) => void;
}

/** For each player, how the possible solutions fell, and from when they could have known. */
export function Findings({ file, step, turn, onVisit }: FindingsProps): ReactNode {
  const t = useText(REVIEW);
  const { answer, retry } = useReasoning('progress', file.record);
  return (
    <section className="stack">
      <h2>{t('progress')}</h2>
      <p className="muted">{t('progressHelp', { solutions: SOLUTION_COUNT })}</p>
      {!answer && <Unanswered retry={retry} />}
      {answer?.output.map((progress) => {
        const { seat, bySteps } = progress;
        const suspect = suspectOf(file.record.players, seat);
        const count = bySteps[step];
        return (
          <article key={seat} className={`paper ${styles.finding}`}>
            <header>
              <Token suspect={suspect} />
              <h3>
                <Name>{file.names[seat] ?? '?'}</Name>
              </h3>
              <span className="muted">{count === undefined ? t('out') : t('left', { count })}</span>
            </header>
            <Chart
              progress={progress}
              name={file.nameOf(seat)}
              suspect={suspect}
              turns={file.record.turns}
              turn={turn}
              now={count}
            />
            <Verdict file={file} progress={progress} onVisit={onVisit} />
            <Lessons file={file} progress={progress} onVisit={onVisit} />
          </article>
        );
      })}
    </section>
  );
}

function Verdict({
  file: { record, nameOf },
  progress: { seat, solutions, couldHaveKnown },
  onVisit,
}: Omit<FindingsProps, 'step' | 'turn'> & { readonly progress: Progress }): ReactNode {
  const t = useText(REVIEW);
  const [open, setOpen] = useState(false);
  const name = nameOf(seat);
  if (!couldHaveKnown) {
    const guess = record.log.find((said) => said.type === 'accusation' && said.by === seat);
    const ending =
      guess?.type !== 'accusation' ? 'neverKnew' : guess.correct ? 'guessedRight' : 'guessedWrong';
    return <p>{t(ending, { name, count: solutions.at(-1) ?? 0 })}</p>;
  }

  const { turn, step } = couldHaveKnown;
  return (
    <details
      className={styles.because}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t('couldHaveKnown', { name, turn })}</summary>
      {open && (
        <div className="stack">
          <Proofs
            position={positionAt(record, step, seat)}
            cells={record.solution.map((card) => ({ card, holder: ENVELOPE }))}
            voice={{ viewer: seat, addressed: false, nameOf }}
            onVisit={(entry) => onVisit(seat, entry + 1)}
          />
          <Button wide onClick={() => onVisit(seat, step)}>
            {t('goThere', { turn })}
          </Button>
        </div>
      )}
    </details>
  );
}
