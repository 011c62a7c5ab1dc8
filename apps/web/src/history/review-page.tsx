import type { FinishedGame } from '@parlour/protocol';
import { useState, type ReactNode } from 'react';
import { publicAddress } from '@/device/share';
import { useBox } from '@/games/boxes';
import { useScreens } from '@/games/use-screens';
import { useText } from '@/i18n';
import { SharedLink } from '@/lobby/invitation';
import { idInAddress } from '@/room/address';
import { api, useAnswer } from '@/room/api';
import { NoEntry } from '@/site/dead-end';
import { Page } from '@/site/page';
import { Failed, Safety } from '@/site/safety';
import { Loading, Splash } from '@/site/splash';
import styles from './history.module.css';
import { HISTORY } from './messages';
import { When } from './when';

const askForReview = (id: string): Promise<FinishedGame> => api.review(id);

export function ReviewPage(): ReactNode {
  const [id] = useState(idInAddress);
  const { value: game, error } = useAnswer(id, askForReview);
  if (error) return <NoEntry error={error} />;
  return game ? <Review game={game} /> : <Splash />;
}

function Review({ game }: { readonly game: FinishedGame }): ReactNode {
  const t = useText(HISTORY);
  const { screens, failed } = useScreens(game.game);
  return (
    <Page title={t('reviewTitle', { title: useBox(game.game)?.title ?? game.game })}>
      {failed && <Failed />}
      <Safety>{screens ? <screens.Review game={game} /> : <Loading />}</Safety>
      <div className={`stack no-print ${styles.colophon}`}>
        <p className="eyebrow ruled">
          <When iso={game.endedAt} />
        </p>
        <p className="muted">{t('shareHelp')}</p>
        <SharedLink url={publicAddress()} />
      </div>
    </Page>
  );
}
