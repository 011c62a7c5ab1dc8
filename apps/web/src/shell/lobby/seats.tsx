import type { SeatView } from '@parlour/protocol';
import { LOBBY } from '@words/shell';
import { useState, type ReactNode } from 'react';
import { IconButton } from '@/kit';
import { Fitted } from '@/kit/fitted';
import { isolate, useText } from '@/kit/language';
import { useBox } from '@/shell/games/boxes';
import { useCan, useRoom } from '@/table';
import { Face } from '@/table/face';
import type { GameScreens } from '@/table/screens';
import styles from './lobby.module.css';
import { SeatOptions, useSeatOffers } from './seat-options';

interface SeatsProps {
  readonly screens: GameScreens | null;
}

/** A place card for each seat, and an empty chair for each that the game still needs. */
export function Seats({ screens }: SeatsProps): ReactNode {
  const t = useText(LOBBY);
  const { seats, capacity, status } = useRoom().view.room;
  const host = useCan()('lock');
  const offers = useSeatOffers();
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = seats.find(({ id }) => id === chosenId);
  const missing = status === 'lobby' ? Math.max(0, capacity.least - seats.length) : 0;

  return (
    <>
      <ol
        className={styles.seats}
        aria-label={t('seats')}
        data-crowded={seats.length > 6 || undefined}
      >
        {seats.map((seat) => (
          <li
            key={seat.id}
            className={`paper ${styles.seat}`}
            data-offline={!seat.online || undefined}
          >
            <PlaceCard seat={seat} screens={screens} />
            {Object.values(offers(seat)).includes(true) && (
              <IconButton
                glyph="more"
                label={t('options', { name: isolate(seat.name) })}
                onClick={() => choose(seat.id)}
              />
            )}
          </li>
        ))}
        {Array.from({ length: missing }, (_, index) => (
          <li key={index} className={styles.chair}>
            {t('emptySeat')}
          </li>
        ))}
      </ol>
      {chosen && host && <SeatOptions seat={chosen} onClose={() => choose(null)} />}
    </>
  );
}

function PlaceCard({ seat, screens }: SeatsProps & { readonly seat: SeatView }): ReactNode {
  const t = useText(LOBBY);
  const { room, me } = useRoom().view;
  const bot = useBox(room.game)?.botLevels?.find(({ level }) => level === seat.bot);
  const tags = [
    seat.id === me?.seat && t('tags.you'),
    seat.id === room.host && t('tags.host'),
    bot && t('tags.bot', { level: bot.name.toLowerCase() }),
    !seat.online && t('tags.offline'),
    seat.standIn && t('tags.standIn'),
  ].filter(Boolean);

  return (
    <>
      <Face seat={seat.id} size="var(--face)" className={styles.face} />
      <span className={styles.who}>
        <Fitted>{seat.name}</Fitted> {tags.length > 0 && <small>{tags.join(' · ')}</small>}
      </span>
      {seat.suspect && screens?.Character && (
        <span className={styles.character}>
          <screens.Character character={seat.suspect} />
        </span>
      )}
    </>
  );
}
