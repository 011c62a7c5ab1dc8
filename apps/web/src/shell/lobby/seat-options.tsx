import type { SeatView } from '@parlour/protocol';
import { LOBBY } from '@words/shell';
import { useState, type ReactNode } from 'react';
import { Button, Glyph, Sheet } from '@/kit';
import { isolate, useText } from '@/kit/language';
import { ActionButton, useCan, useRoom, type Action } from '@/table';
import styles from './lobby.module.css';
import { ConfirmRemoval } from './parting';

type Offers = Readonly<Record<'reorder' | 'passHost' | 'standIn' | 'kick', boolean>>;

/** Which of the host's controls are worth showing for a seat. */
export function useSeatOffers(): (seat: SeatView) => Offers {
  const { room } = useRoom().view;
  const can = useCan();
  return ({ id, bot, standIn }) => ({
    reorder: can('reorder') && room.seats.length > 1,
    passHost: can('pass-host') && !bot && id !== room.host,
    standIn: can('stand-in') && !bot && !standIn,
    kick: can('kick') && id !== room.host && !(bot && room.status === 'playing'),
  });
}

interface SeatOptionsProps {
  readonly seat: SeatView;
  readonly onClose: () => void;
}

export function SeatOptions({ seat, onClose }: SeatOptionsProps): ReactNode {
  const t = useText(LOBBY);
  const order = useRoom().view.room.seats.map(({ id }) => id);
  const offers = useSeatOffers()(seat);
  const [removing, setRemoving] = useState(false);
  const name = isolate(seat.name);
  const index = order.indexOf(seat.id);
  const kick: Action = { type: 'kick', seat: seat.id };

  const moveTo = (place: number): Action => {
    const seats = order.filter((id) => id !== seat.id);
    seats.splice(place, 0, seat.id);
    return { type: 'reorder', seats };
  };

  if (removing) return <ConfirmRemoval seat={seat} onClose={onClose} />;
  return (
    <Sheet title={name} onClose={onClose}>
      {offers.reorder && (
        <>
          <p className="muted" role="status">
            {t('position', { position: index + 1, count: order.length })}
          </p>
          <div className={styles.across}>
            <ActionButton wide action={moveTo(index - 1)} why={index === 0 && t('first')}>
              <Glyph name="up" />
              {t('earlier')}
            </ActionButton>
            <ActionButton
              wide
              action={moveTo(index + 1)}
              why={index === order.length - 1 && t('last')}
            >
              <Glyph name="down" />
              {t('later')}
            </ActionButton>
          </div>
        </>
      )}
      {offers.standIn && (
        <>
          <ActionButton
            tone="primary"
            action={{ type: 'stand-in', seat: seat.id }}
            onDone={onClose}
          >
            {t('standIn')}
          </ActionButton>
          <p className="muted">{t('standInHelp')}</p>
        </>
      )}
      {offers.passHost && (
        <ActionButton action={{ type: 'pass-host', seat: seat.id }} onDone={onClose}>
          {t('makeHost')}
        </ActionButton>
      )}
      {offers.kick && seat.bot && (
        <ActionButton tone="danger" action={kick}>
          {t('remove')}
        </ActionButton>
      )}
      {offers.kick && !seat.bot && (
        <Button tone="danger" onClick={() => setRemoving(true)}>
          {t('remove')}
        </Button>
      )}
    </Sheet>
  );
}
