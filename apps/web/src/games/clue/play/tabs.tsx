import { PLAY } from '@words/clue';
import { useState, type ReactNode } from 'react';
import { Sheet } from '@/kit';
import { useText } from '@/kit/language';
import { CardRow } from '../cards/card';
import { useGame } from '../game';
import styles from './play.module.css';

const GLYPHS = {
  table: 'M3 3h18v18H3zM3 10h6V3M15 21v-7h6M14 3v5h7M3 15h6v6',
  notebook: 'M6 3h14v18H6zM3 7h5M3 12h5M3 17h5M11 11l2 3 4-6',
  log: 'M4 6h16M4 12h16M4 18h10',
};
export type Tab = keyof typeof GLYPHS;
const HAND_GLYPH = 'M10 4h10v16H10zM10 6L3 8l4 12 3-.8';

interface TabsProps {
  readonly tabs: readonly Tab[];
  readonly open: Tab;
  readonly onOpen: (tab: Tab) => void;
  /** It stands above its page rather than in the action bar. */
  readonly alone?: boolean;
}

/** The pages of a player's screen, and their hand, which a decision would otherwise hide. */
export function Tabs({ tabs, open, onOpen, alone }: TabsProps): ReactNode {
  const t = useText(PLAY);
  const { table, me } = useGame();
  const [looking, setLooking] = useState(false);
  const over = table.phase === 'over';
  return (
    <div
      className={styles.tabs}
      role="group"
      aria-label={t('tabs.label')}
      data-alone={alone || undefined}
    >
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-pressed={tab === open} onClick={() => onOpen(tab)}>
          <Sign path={GLYPHS[tab]} />
          {t(`tabs.${tab === 'table' && over ? 'over' : tab}`)}
        </button>
      ))}
      {me && !over && (
        <button type="button" aria-haspopup="dialog" onClick={() => setLooking(true)}>
          <Sign path={HAND_GLYPH} />
          {t('tabs.hand')}
        </button>
      )}
      {me && looking && (
        <Sheet
          title={t('handTitle')}
          className={styles.wholeHand}
          onClose={() => setLooking(false)}
        >
          <CardRow cards={me.hand} />
        </Sheet>
      )}
    </div>
  );
}

function Sign({ path }: { readonly path: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
