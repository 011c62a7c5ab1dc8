import { ROOM } from '@words/shell';
import type { ReactNode } from 'react';
import { ActionBar } from '@/kit';
import { useText } from '@/kit/language';
import { useBoxes } from '@/shell/games/boxes';
import { PastLink } from '@/shell/history/past';
import { ActionButton, useCan, useNameOf, useRoom } from '@/table';
import styles from './room.module.css';

/** The same game or another, with the same seats and link. */
export function Rematch(): ReactNode {
  const t = useText(ROOM);
  const { view, act } = useRoom();
  const others = useBoxes().filter(({ id }) => id !== view.room.game);
  if (!useCan()('rematch')) return null;
  return (
    <div className={styles.rematch}>
      <ActionButton tone="primary" wide action={{ type: 'rematch' }}>
        {t('again')}
      </ActionButton>
      {others.map(({ id, title, propose }) => (
        <ActionButton
          key={id}
          wide
          action={{ type: 'rematch', game: id, recall: true }}
          onDone={() => {
            if (propose && !view.room.setAside.includes(id))
              void act({ type: 'configure', settings: propose() });
          }}
        >
          {t('playOther', { title })}
        </ActionButton>
      ))}
    </div>
  );
}

export function AfterGame(): ReactNode {
  const t = useText(ROOM);
  const { room, me } = useRoom().view;
  const nameOf = useNameOf();
  return (
    <ActionBar className={styles.notOnTv}>
      <div className={`column ${styles.afterGame}`}>
        <Rematch />
        {me && !me.host && (
          <p className={`muted ${styles.centred}`}>
            {room.host ? t('hostChooses', { name: nameOf(room.host) }) : t('tableChooses')}
          </p>
        )}
        <div className={styles.links}>
          {room.review && (
            <PastLink tone="quiet" to={{ review: room.review }}>
              {t('review')}
            </PastLink>
          )}
          <PastLink tone="quiet" to={{ code: room.code }}>
            {t('history')}
          </PastLink>
        </div>
      </div>
    </ActionBar>
  );
}
