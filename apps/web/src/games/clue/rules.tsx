import { CARDS_DEALT, clueRules } from '@parlour/clue/rules';
import { RULES } from '@words/clue';
import { Fragment, type ReactNode } from 'react';
import { useText } from '@/kit/language';
import { Question } from './cards/question';
import { useTheme } from './cards/theme';
import { useSettings } from './room';

const SECTIONS = ['aim', 'move', 'suggest', 'answer', 'accuse', 'house'] as const;

export function Rules(): ReactNode {
  const t = useText(RULES);
  const { theme } = useTheme();
  const { movement, showing, answers } = useSettings() ?? clueRules.defaults;
  return (
    <div className="prose">
      <Question />
      {SECTIONS.map((section) => (
        <Fragment key={section}>
          <h3>{t(`${section}.title`)}</h3>
          <p>{t(`${section}.text`, { dealt: CARDS_DEALT, movement, showing, answers, theme })}</p>
        </Fragment>
      ))}
    </div>
  );
}
