import { EDITOR } from '@words/clue-theme-editor';
import { useState, type ComponentType, type ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useBox } from '@/shell/games/boxes';
import { Page } from '@/shell/site/page';
import { HostName } from './new-room';

interface ThemePageProps {
  readonly game: string;
  /** Shows the theme in the page's address, and gives the settings that play it. */
  readonly Received: ComponentType<{ readonly onPlay: (settings: object) => void }>;
}

/** Where a theme's link leads: its cards, and a way to open a room with them. */
export function ThemePage({ game, Received }: ThemePageProps): ReactNode {
  const t = useText(EDITOR);
  const box = useBox(game);
  const [settings, setSettings] = useState<object | null>(null);
  return (
    <Page title={t('received')}>
      <div className="column">
        <Received onPlay={setSettings} />
      </div>
      {box && settings && (
        <HostName box={{ ...box, propose: () => settings }} onClose={() => setSettings(null)} />
      )}
    </Page>
  );
}
