import { ApiError } from '@parlour/client';
import type { History } from '@parlour/protocol';
import type { ReactNode } from 'react';
import { recall } from '@/device/storage';
import { forgetTable, hostKey, useTables } from '@/device/tables';
import { useBox, useBoxes } from '@/games/boxes';
import type { PlayedGame } from '@/games/screens';
import { useScreens } from '@/games/use-screens';
import { isolate, useList, useText } from '@/i18n';
import { LinkButton } from '@/kit';
import { roomPage } from '@/room/address';
import { api, useAnswer } from '@/room/api';
import { NoEntry } from '@/site/dead-end';
import { Page } from '@/site/page';
import { Safety } from '@/site/safety';
import { Loading } from '@/site/splash';
import styles from './history.module.css';
import { HISTORY } from './messages';
import { When } from './when';

async function gamesOf(code: string): Promise<PlayedGame[]> {
  const { games }: History = await api.history(code);
  return games.map((game) => ({ code, game }));
}

/** A room that cannot be read is left out, and one that was deleted is forgotten. */
async function gamesOfAll(codes: string): Promise<PlayedGame[]> {
  const rooms = codes
    .split(' ')
    .filter(Boolean)
    .map((code) =>
      gamesOf(code).catch((error: unknown) => {
        if (error instanceof ApiError && error.code === 'room-not-found') forgetTable(code);
        return [];
      }),
    );
  return (await Promise.all(rooms)).flat();
}

function oldestFirst(games: readonly PlayedGame[]): PlayedGame[] {
  return [...games].sort((a, b) => a.game.endedAt.localeCompare(b.game.endedAt));
}

export const HistoryPage = roomPage(function PastGames({ code }): ReactNode {
  const t = useText(HISTORY);
  const boxes = useBoxes();
  const otherCodes = useTables()
    .map((table) => table.code)
    .filter((other) => other !== code);
  const { value: here, error } = useAnswer(code, gamesOf);
  const elsewhere = useAnswer(otherCodes.sort().join(' '), gamesOfAll).value ?? [];
  if (error) return <NoEntry error={error} />;

  const all = oldestFirst([...(here ?? []), ...elsewhere]);
  return (
    <Page title={t('title', { code })}>
      <div className="column">
        <LinkButton href={recall(hostKey(code)) ? `/r/${code}/table` : `/r/${code}`}>
          {t('back')}
        </LinkButton>
        {here ? <Games games={here} /> : <Loading />}
        {here?.length === 0 && <p className={`paper framed ${styles.none}`}>{t('none')}</p>}
        {boxes.map(({ id }) => (
          <Comparison key={id} id={id} games={all.filter(({ game }) => game.game === id)} />
        ))}
        {elsewhere.length > 0 && <h2 className="eyebrow ruled">{t('others')}</h2>}
        <Games games={elsewhere} showRoom />
      </div>
    </Page>
  );
});

function Comparison({
  id,
  games,
}: {
  readonly id: string;
  readonly games: readonly PlayedGame[];
}): ReactNode {
  const { screens } = useScreens(games.length > 0 ? id : null);
  if (!screens?.Comparison) return null;
  return (
    <div className={`paper stack ${styles.comparison}`}>
      <Safety>
        <screens.Comparison games={games} />
      </Safety>
    </div>
  );
}

function Games({
  games,
  showRoom = false,
}: {
  readonly games: readonly PlayedGame[];
  readonly showRoom?: boolean;
}): ReactNode {
  if (games.length === 0) return null;
  return (
    <ol className="stack">
      {oldestFirst(games)
        .reverse()
        .map((played) => (
          <Game key={played.game.review} {...played} showRoom={showRoom} />
        ))}
    </ol>
  );
}

function Game({ code, game, showRoom }: PlayedGame & { readonly showRoom: boolean }): ReactNode {
  const t = useText(HISTORY);
  const list = useList();
  const box = useBox(game.game);
  const { screens } = useScreens(game.game);
  const { number } = game;
  return (
    <li className={`paper stack ${styles.game}`}>
      <div className={styles.heading}>
        {box && <box.Lid />}
        <div>
          <p className="eyebrow">
            {[showRoom && code, t('number', { number }), game.unfinished && t('unfinished')]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <h2>{box?.title}</h2>
          <p className="muted">
            <When iso={game.endedAt} />
          </p>
        </div>
      </div>
      <Safety>{screens && <screens.HistoryLine game={game} />}</Safety>
      <p className="muted">{list(Object.values(game.names).map(isolate))}</p>
      <div className="row">
        <LinkButton href={`/review/${game.review}`} aria-label={t('openGame', { number })}>
          {t('open')}
        </LinkButton>
        {box?.hasLedger && (
          <LinkButton
            tone="quiet"
            href={api.ledgerUrl(code, number)}
            download
            aria-label={t('csvGame', { number })}
          >
            {t('csv')}
          </LinkButton>
        )}
      </div>
    </li>
  );
}
