import type { Mode } from '@parlour/dividend/table';
import { REFUSALS } from '@words/dividend';
import { PRACTICE } from '@words/dividend-practice';
import { useState, type ReactNode } from 'react';
import { Frame, Glyph, IconButton, Sheet } from '@/kit';
import { GameRefusals, useLocale, useReader, useText } from '@/kit/language';
import { Rules } from '../rules';
import { useClueCheck } from '../shelf';
import { Coach } from './coach';
import { courseOf } from './lessons';
import { PracticeRoom } from './practice-room';

export function Practice(): ReactNode {
  const t = useText(PRACTICE);
  const locale = useLocale();
  const [{ mode, attempt }, setCourse] = useState<{ mode: Mode; attempt: number }>({
    mode: 'classic',
    attempt: 0,
  });
  const course = courseOf(useReader(), locale, mode);
  const check = useClueCheck(course.language);
  const [reading, setReading] = useState(false);
  const tools = (
    <>
      <IconButton glyph="rules" label={t('rules')} onClick={() => setReading(true)} />
      <a className="icon-button" href="/" aria-label={t('leave')} title={t('leave')}>
        <Glyph name="close" />
      </a>
    </>
  );
  return (
    <GameRefusals value={REFUSALS}>
      <Frame tools={tools}>
        {check && (
          <PracticeRoom key={`${locale} ${attempt}`} course={course} check={check}>
            <Coach
              rhymes={course.writing.rhymes}
              onBegin={(next) => setCourse({ mode: next, attempt: attempt + 1 })}
            />
          </PracticeRoom>
        )}
      </Frame>
      {reading && (
        <Sheet title={t('rules')} onClose={() => setReading(false)}>
          <Rules mode={mode} />
        </Sheet>
      )}
    </GameRefusals>
  );
}
