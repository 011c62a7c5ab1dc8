import type { Lesson, Progress, Question } from '@parlour/clue/review';
import { REVIEW } from '@words/clue-review';
import { useState, type ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useReasoning } from '../assist/reasoning';
import { Unanswered } from '../assist/unanswered';
import { useCardNames } from '../cards/names';
import type { Case } from './case';
import styles from './lessons.module.css';

interface LessonsProps {
  readonly file: Case;
  readonly progress: Progress;
  readonly onVisit: (seat: string, step: number) => void;
}

/** Each of a player's suggestions, beside the best that they could have made there. */
export function Lessons({ file: { record, nameOf }, progress, onVisit }: LessonsProps): ReactNode {
  const t = useText(REVIEW);
  const [open, setOpen] = useState(false);
  const { seat, bySteps } = progress;
  const { answer, retry } = useReasoning('lessons', open ? { record, seat } : null);
  if (!record.log.some(({ type, by }) => type === 'suggestion' && by === seat)) return null;

  const name = nameOf(seat);
  const { lessons = [], best, mostWasted } = answer?.output ?? {};
  return (
    <details
      className={styles.lessons}
      data-lessons
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t('lessons', { name })}</summary>
      <p className="muted">{t('lessonsHelp', { name })}</p>
      {open && !answer && <Unanswered retry={retry} />}
      <ol>
        {lessons.map((lesson) => {
          const { entry, turn } = lesson;
          const singledOut =
            entry === best?.entry ? 'bestTurn' : entry === mostWasted?.entry ? 'wastedTurn' : null;
          return (
            <li key={entry}>
              <header>
                <button type="button" onClick={() => onVisit(seat, entry + 1)}>
                  {t('lessonTurn', { turn })}
                </button>
                {singledOut && <strong data-turn={singledOut}>{t(singledOut)}</strong>}
              </header>
              <Comparison lesson={lesson} />
              {!lesson.knewAlready && (
                <p className="muted">
                  {t('outcome', { before: bySteps[entry] ?? 0, after: bySteps[entry + 1] ?? 0 })}
                </p>
              )}
            </li>
          );
        })}
      </ol>
    </details>
  );
}

function Comparison({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const t = useText(REVIEW);
  const names = useCardNames();
  const { asked, better, poorRoom, knewAlready, timedOut } = lesson;
  if (knewAlready) {
    return (
      <>
        <p>{t('asked', { cards: names.trio(asked.cards) })}</p>
        <p className="muted">{t('knewAlready')}</p>
      </>
    );
  }
  return (
    <>
      <Worth label="asked" question={asked} />
      {better ? (
        <Worth label="better" question={better} />
      ) : (
        <p>{t(poorRoom ? 'poorRoom' : 'asGood')}</p>
      )}
      {timedOut && <p className="muted">{t('byClock')}</p>}
    </>
  );
}

function Worth({
  label,
  question: { cards, worth },
}: {
  readonly label: 'asked' | 'better';
  readonly question: Question;
}): ReactNode {
  const t = useText(REVIEW);
  const names = useCardNames();
  return (
    <p className={styles.worth} data-question={label}>
      <span>{t(label, { cards: names.trio(cards) })}</span>
      <span className={styles.bar} aria-hidden="true">
        <span style={{ inlineSize: `${worth * 100}%` }} />
      </span>
      <b>{t('share', { share: worth })}</b>
    </p>
  );
}
