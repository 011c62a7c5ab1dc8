import { LOBBY } from '@words/shell';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { ActionBar, announce, Choice, Glyph } from '@/kit';
import { isolate, useReader, useRefusalText, useText } from '@/kit/language';
import { useFitting } from '@/kit/use-fitting';
import { useBox, useBoxes } from '@/shell/games/boxes';
import { EveningSoFar } from '@/shell/room/evening-so-far';
import { ActionButton, TopLine, useAction, useCan, useNameOf, useRoom } from '@/table';
import type { GameScreens } from '@/table/screens';
import { InvitationTo } from './invitation';
import styles from './lobby.module.css';
import { useRoomLink } from './room-link';
import { Seats } from './seats';

interface LobbyProps {
  readonly screens: GameScreens | null;
  readonly tv: boolean;
}

export function Lobby({ screens, tv }: LobbyProps): ReactNode {
  const t = useText(LOBBY);
  const explain = useRefusalText();
  const { room, me } = useRoom().view;
  const read = useReader();
  const offer = screens?.offer?.(room, read);
  const why = offer?.why ?? (room.whyNotStart && explain(room.whyNotStart));
  const waitingFor = useWaitingFor();
  const seating = useFitting<HTMLElement>('height', room.seats);
  const choices = useMemo(() => [room, screens], [room, screens]);
  const choosing = useFitting<HTMLElement>('height', choices);
  const link = useRoomLink(room.code);
  const inviting = useFitting<HTMLDivElement>('height', link.reach);
  useArrivals();

  return (
    <div className={styles.lobby}>
      <TopLine text={offer?.line ?? waitingFor} />
      <div ref={inviting} className={`paper framed ${styles.invitation}`}>
        <InvitationTo link={link} />
      </div>
      <section
        ref={seating}
        className={`stack ${styles.table}`}
        aria-labelledby="seats"
        tabIndex={tv ? 0 : undefined}
      >
        {!tv && screens?.LobbyNotice && <screens.LobbyNotice />}
        <h2 id="seats" className="eyebrow ruled">
          {t('seats')} · {t('seatCount', { count: room.seats.length, most: room.capacity.most })}
        </h2>
        <Seats screens={screens} />
        {room.locked && (
          <p className="muted">
            <Glyph name="lock" /> {t('locked')}
          </p>
        )}
        <AddBot />
        {screens?.LobbyExtras && <screens.LobbyExtras />}
      </section>
      <section
        ref={choosing}
        className={`paper stack ${styles.game}`}
        aria-label={t('settings')}
        tabIndex={tv ? 0 : undefined}
      >
        <GameChoice />
        {screens && <screens.Settings />}
        {!me?.host && why && <p className="why">{why}</p>}
      </section>
      {me?.host && (
        <ActionBar className={styles.start}>
          {offer && (
            <ActionButton
              tone="primary"
              wide
              action={{ type: 'configure', settings: offer.settings }}
            >
              {offer.button}
            </ActionButton>
          )}
          <ActionButton tone="primary" wide action={{ type: 'start' }} why={why}>
            {t('start')}
          </ActionButton>
        </ActionBar>
      )}
      {me?.host && <EveningSoFar narrow />}
    </div>
  );
}

function useWaitingFor(): string {
  const t = useText(LOBBY);
  const nameOf = useNameOf();
  const { room, me } = useRoom().view;
  const missing = room.capacity.least - room.seats.length;
  if (missing > 0) return t('needMore', { missing });
  if (!room.waitingForHost) return t('notReady');
  if (me?.host) return t('youStart');
  return room.host ? t('hostStarts', { name: nameOf(room.host) }) : t('tableStarts');
}

/** Tells a screen reader who sits down. */
function useArrivals(): void {
  const t = useText(LOBBY);
  const { seats } = useRoom().view.room;
  const before = useRef(seats);
  useEffect(() => {
    for (const { id, name } of seats) {
      if (!before.current.some((seat) => seat.id === id))
        announce(t('joined', { name: isolate(name) }));
    }
    before.current = seats;
  }, [seats, t]);
}

function AddBot(): ReactNode {
  const t = useText(LOBBY);
  const levels = useBox(useRoom().view.room.game)?.botLevels ?? [];
  if (!useCan()('add-bot')) return null;
  return (
    <fieldset className={styles.bots}>
      <legend className="muted">{t('addBot')}</legend>
      <div className={styles.across}>
        {levels.map(({ level, name }) => (
          <ActionButton
            key={level}
            wide
            action={{ type: 'add-bot', level }}
            aria-label={t('addLevel', { level: name.toLowerCase() })}
          >
            <Glyph name="plus" />
            {name}
          </ActionButton>
        ))}
      </div>
    </fieldset>
  );
}

function GameChoice(): ReactNode {
  const t = useText(LOBBY);
  const { game, setAside } = useRoom().view.room;
  const box = useBox(game);
  const boxes = useBoxes();
  const options = boxes.map(({ id, title }) => ({ value: id, label: title }));
  const { send, pending, refusal } = useAction();
  const host = useCan()('configure');
  return (
    <>
      <div className={styles.box} data-large={!host || undefined}>
        {box && <box.Lid />}
        <div>
          <h2>{box?.title}</h2>
          <p className="muted">{box?.blurb}</p>
        </div>
      </div>
      {host && (
        <Choice
          label={t('game')}
          options={options}
          value={game}
          pending={pending}
          refusal={refusal}
          onChange={(id) => {
            const fresh = boxes.find((other) => other.id === id && !setAside.includes(id));
            void send({ type: 'configure', game: id, settings: fresh?.propose?.(), recall: true });
          }}
        />
      )}
    </>
  );
}
