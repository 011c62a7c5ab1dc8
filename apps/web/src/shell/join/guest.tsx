import type { RoomView } from '@parlour/protocol';
import { JOIN } from '@words/shell';
import { useEffect, type ReactNode } from 'react';
import { Button, LinkButton, Refusal, TextField } from '@/kit';
import { keep, useKept } from '@/kit/device/storage';
import { seatKey, type KeptSeat } from '@/kit/device/tables';
import { isolate, useList, useText } from '@/kit/language';
import { useBox } from '@/shell/games/boxes';
import { RoomScreen } from '@/shell/room/room-screen';
import { Language } from '@/shell/site/language';
import { Page } from '@/shell/site/page';
import { useRoom } from '@/table';
import { api, useRequest } from '@/table/api';
import { Claiming, claimKey, OfflineSeats, type Ticket } from './claim';
import styles from './join.module.css';
import { useName } from './use-name';

const LOSSES = ['left', 'removed', 'moved', 'reclaimed'] as const;

function causeOf(
  lost: KeptSeat,
  { notices }: Pick<RoomView, 'notices'>,
): (typeof LOSSES)[number] | 'refused' | 'unknown' {
  if (lost.claimed) return 'refused';
  const told = notices
    .filter(({ seat }) => seat === lost.seat)
    .flatMap(({ type }) => LOSSES.filter((loss) => loss === type));
  return told.at(-1) ?? 'unknown';
}

interface GuestProps {
  /** What is left of a seat that this device no longer holds. */
  readonly lost: KeptSeat | null;
  /** Why a one-time link did not work. */
  readonly refusal: string | null;
}

/** Someone with no seat: they sit down, ask for their old seat back, or watch until they can. */
export function Guest({ lost, refusal }: GuestProps): ReactNode {
  const t = useText(JOIN);
  const { room } = useRoom().view;
  const [ticket] = useKept<Ticket>(claimKey(room.code));
  const title = t('title', { code: room.code });
  const cause = lost && causeOf(lost, room);
  const news = refusal ?? (cause && t(`lost.${cause}`));

  useEffect(() => {
    if (room.status === 'finished') window.scrollTo(0, 0);
  }, [room.status]);

  if (ticket) {
    return (
      <Page title={title}>
        <Claiming ticket={ticket} />
      </Page>
    );
  }
  if (room.status !== 'lobby') {
    return (
      <RoomScreen part="Watcher">
        <div className={`paper stack ${styles.aside}`}>
          <Refusal>{news}</Refusal>
          {room.status === 'playing' ? (
            cause !== 'moved' && <p>{t('watching')}</p>
          ) : (
            <>
              <h2>{t('nextGame')}</h2>
              <SitDown />
            </>
          )}
          <OfflineSeats />
        </div>
      </RoomScreen>
    );
  }
  return (
    <Page title={title}>
      <div className={`stack ${styles.page}`}>
        <div className={`paper ${styles.invitation}`}>
          <Welcome />
          <div className="stack">
            <Refusal>{news}</Refusal>
            <SitDown />
            <OfflineSeats />
          </div>
        </div>
        <LinkButton tone="quiet" href={`/r/${room.code}/table`}>
          {t('watch')}
        </LinkButton>
        <Language />
      </div>
    </Page>
  );
}

function Welcome(): ReactNode {
  const t = useText(JOIN);
  const list = useList();
  const { game, seats } = useRoom().view.room;
  const box = useBox(game);
  return (
    <>
      {box && <box.Lid />}
      <div className={styles.welcome}>
        <p className="eyebrow">{t('invited')}</p>
        <h2>{box?.title}</h2>
        <p className="muted">
          {t('seated', {
            count: seats.length,
            names: list(seats.map(({ name }) => isolate(name))),
          })}
        </p>
      </div>
    </>
  );
}

function SitDown(): ReactNode {
  const t = useText(JOIN);
  const { code, locked, seats, capacity } = useRoom().view.room;
  const { field, problem, take } = useName();
  const { request, pending, refusal } = useRequest();
  const why = locked ? t('locked') : seats.length >= capacity.most && t('full');

  const sit = (): void => {
    const name = why ? null : take();
    if (name) request(async () => keep(seatKey(code), await api.join(code, name)));
  };
  return (
    <TextField {...field} onEnter={sit} refusal={problem ?? (why ? null : refusal)}>
      <span className={styles.sit}>
        <Button tone="primary" wide pending={pending} why={!pending && why} onClick={sit}>
          {t('sit')}
        </Button>
      </span>
    </TextField>
  );
}
