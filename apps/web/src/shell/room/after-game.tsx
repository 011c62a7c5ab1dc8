import { ROOM } from '@words/shell';
import type { ReactNode } from 'react';
import { ActionBar, LinkButton } from '@/kit';
import { isShelved } from '@/kit/device/storage';
import { hostKey, seatKey } from '@/kit/device/tables';
import { useText } from '@/kit/language';
import { useBoxes } from '@/shell/games/boxes';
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
          action={{ type: 'rematch', game: id }}
          onDone={() => propose && void act({ type: 'configure', settings: propose() })}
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
  // Without storage, this page is all that holds the seat.
  const target =
    isShelved(seatKey(room.code)) && isShelved(hostKey(room.code)) ? undefined : '_blank';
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
            <LinkButton tone="quiet" target={target} href={`/review/${room.review}`}>
              {t('review')}
            </LinkButton>
          )}
          <LinkButton tone="quiet" target={target} href={`/r/${room.code}/history`}>
            {t('history')}
          </LinkButton>{' '}
        </div>{' '}
      </div>
    </ActionBar>
  );
}
