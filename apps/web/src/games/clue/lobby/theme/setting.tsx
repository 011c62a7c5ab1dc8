import { THEMES } from '@parlour/clue/rules';
import { CHOICE } from '@words/clue-themes';
import { lazy, Suspense, type ReactNode } from 'react';
import { useIsTv } from '@/kit';
import { useText } from '@/kit/language';
import { Question } from '../../cards/question';
import { Setting, useCan, useRoom } from '../../room';

const OwnControls = lazy(async () => ({ default: (await import('./own-controls')).OwnControls }));

export function ThemeSetting(): ReactNode {
  const t = useText(CHOICE);
  const { theme } = useRoom().view.room.settings;
  const host = useCan()('configure');
  const tv = useIsTv();
  const own = theme === 'own';
  if (theme === 'classic' && !host) return null;
  return (
    <>
      <Setting
        name="theme"
        label={t('theme')}
        options={THEMES.map((value) => ({ value, label: t(value), note: t(`${value}Note`) }))}
      />
      {own && <Question />}
      {own && (host || !tv) && (
        <Suspense>
          <OwnControls host={host} />
        </Suspense>
      )}
    </>
  );
}
