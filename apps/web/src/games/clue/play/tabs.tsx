import { PLAY } from '@words/clue';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useGame } from '../game';
import styles from './play.module.css';

const GLYPHS = {
  table: 'M3 3h18v18H3zM3 10h6V3M15 21v-7h6M14 3v5h7M3 15h6v6',
  notebook: 'M6 3h14v18H6zM3 7h5M3 12h5M3 17h5M11 11l2 3 4-6',
  log: 'M4 6h16M4 12h16M4 18h10',
};
export type Tab = keyof typeof GLYPHS;

interface TabsProps {
  readonly tabs: readonly Tab[];
  readonly open: Tab;
  readonly onOpen: (tab: Tab) => void;
  /** It stands above its page rather than in the action bar. */
  readonly alone?: boolean;
}

export function Tabs({ tabs, open, onOpen, alone }: TabsProps): ReactNode {
  const t = useText(PLAY);
  const over = useGame().table.phase === 'over';
  return (
    <div
      className={styles.tabs}
      role="group"
      aria-label={t('tabs.label')}
      data-alone={alone || undefined}
    >
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-pressed={tab === open} onClick={() => onOpen(tab)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={GLYPHS[tab]} />
          </svg>
          {t(`tabs.${tab === 'table' && over ? 'over' : tab}`)}
        </button>
      ))}
    </div>
  );
}
