import type { Board } from '@parlour/dividend/table';
import { CHANNEL_WORDS, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { Fitted } from '@/kit/fitted';
import { useText } from '@/kit/language';
import styles from './board.module.css';

interface BoardCardProps {
  readonly board: Board;
  readonly size?: 'small' | 'large';
  readonly target?: string | null;
  readonly picked?: string | null;
  /** Makes the objects buttons. */
  readonly onPick?: (object: string) => void;
}

export function BoardCard({ board, size, target, picked, onPick }: BoardCardProps): ReactNode {
  const t = useText(PLAY);
  const channels = useText(CHANNEL_WORDS);
  const wordy = board.objects.some((object) => object.length > 20 || /\S{13}/.test(object));
  return (
    <ul
      className={`paper ${styles.board}`}
      data-size={size}
      data-wordy={wordy || undefined}
      aria-label={channels('board', { id: board.id })}
    >
      {board.objects.map((object) => (
        <li key={object} data-target={object === target || undefined}>
          {onPick ? (
            <button type="button" aria-pressed={object === picked} onClick={() => onPick(object)}>
              <Fitted>{object}</Fitted>
            </button>
          ) : (
            <Fitted>{object}</Fitted>
          )}
          {object === target && <span className="sr-only">, {t('isTarget')}</span>}
        </li>
      ))}
    </ul>
  );
}
