import { HISTORY } from '@words/history';
import { useEffect, type ReactNode } from 'react';
import { Refusal } from '@/kit';
import { useBack } from '@/kit/device/back';
import { useRefusalText, useText } from '@/kit/language';
import { Loading } from '@/shell/site/splash';
import { useAnswer } from '@/table/api';
import { gamesOf, PastGames } from './history-page';
import type { Past } from './past';
import { askForReview, Review } from './review-page';

/** Past games or a review, for someone who stays at the table meanwhile. */
export function LookingBack({
  past,
  onBack,
}: {
  readonly past: Past;
  readonly onBack: () => void;
}): ReactNode {
  useBack(onBack);
  useEffect(() => {
    window.scrollTo(0, 0);
    // A review keeps its step in the address, which is the room's and would pass it to the next.
    return () => history.replaceState(history.state, '', location.pathname + location.search);
  }, [past]);
  return 'review' in past ? <OneGame id={past.review} /> : <AllGames code={past.code} />;
}

function OneGame({ id }: { readonly id: string }): ReactNode {
  const explain = useRefusalText();
  const { value: game, error } = useAnswer(id, askForReview);
  if (error) return <Refusal>{explain(error)}</Refusal>;
  return game ? <Review game={game} /> : <Loading />;
}

function AllGames({ code }: { readonly code: string }): ReactNode {
  const t = useText(HISTORY);
  const explain = useRefusalText();
  const { value: here, error } = useAnswer(code, gamesOf);
  if (error) return <Refusal>{explain(error)}</Refusal>;
  return (
    <PastGames code={code} here={here}>
      <h2 className="eyebrow ruled">{t('title', { code })}</h2>
    </PastGames>
  );
}
