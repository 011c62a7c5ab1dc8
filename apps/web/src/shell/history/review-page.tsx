import type { FinishedGame } from '@parlour/protocol';
import { HISTORY } from '@words/history';
import { useState, type ReactNode } from 'react';
import { useHash, withFields } from '@/kit/device/hash';
import { publicAddress } from '@/kit/device/share';
import { useText } from '@/kit/language';
import { useBoxes } from '@/shell/games/boxes';
import { useScreens } from '@/shell/games/use-screens';
import { SharedLink } from '@/shell/lobby/invitation';
import { idInAddress } from '@/shell/site/address';
import { NoEntry } from '@/shell/site/dead-end';
import { Page } from '@/shell/site/page';
import { Failed, Safety } from '@/shell/site/safety';
import { Loading, Splash } from '@/shell/site/splash';
import { api, useAnswer } from '@/table/api';
import styles from './history.module.css';
import { When } from './when';

export const askForReview = (id: string): Promise<FinishedGame> => api.review(id);

export function ReviewPage(): ReactNode {
  const t = useText(HISTORY);
  const boxes = useBoxes();
  const [id] = useState(idInAddress);
  const { value: game, error } = useAnswer(id, askForReview);
  if (error) return <NoEntry error={error} />;
  if (!game) return <Splash />;
  const title = boxes.find((box) => box.id === game.game)?.title ?? game.game;
  return (
    <Page title={t('reviewTitle', { title })}>
      <Review game={game} />
    </Page>
  );
}

export function Review({ game }: { readonly game: FinishedGame }): ReactNode {
  const t = useText(HISTORY);
  const { screens, failed } = useScreens(game.game);
  return (
    <>
      {failed && <Failed />}
      <Safety>{screens ? <screens.Review game={game} /> : <Loading />}</Safety>
      <div className={`stack no-print ${styles.colophon}`}>
        <p className="eyebrow ruled">
          <When iso={game.endedAt} />
        </p>
        <p className="muted">{t('shareHelp')}</p>
        <LinkToHere review={game.review} />
      </div>
    </>
  );
}

/** The review's own page, at the place that its game keeps in the address. */
function LinkToHere({ review }: { readonly review: string }): ReactNode {
  const place = withFields(useHash(), { review: null });
  return <SharedLink url={publicAddress(`/review/${review}${place}`)} />;
}
