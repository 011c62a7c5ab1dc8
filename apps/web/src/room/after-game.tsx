import type { ReactNode } from 'react';
import { isShelved } from '@/device/storage';
import { hostKey, seatKey } from '@/device/tables';
import { useBoxes } from '@/games/boxes';
import { useText } from '@/i18n';
import { ActionButton, LinkButton } from '@/kit';
import { useCan, useNameOf, useRoom } from './context';
import { ROOM } from './messages';
import styles from './room.module.css';

/** The same game or another, with the same seats and link. */
export function Rematch(): ReactNode {
  const t = useText(ROOM);
  const { game } = useRoom().view.room;
  const others = useBoxes().filter(({ id }) => id !== game);
  if (!useCan()('rematch')) return null;
  return (
    <div className={styles.rematch}>
      <ActionButton tone="primary" wide action={{ type: 'rematch' }}>
        {t('again')}
      </ActionButton>
      {others.map(({ id, title }) => (
        <ActionButton key={id} wide action={{ type: 'rematch', game: id }}>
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
    <div className="column">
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
        </LinkButton>
      </div>
    </div>
  );
}
