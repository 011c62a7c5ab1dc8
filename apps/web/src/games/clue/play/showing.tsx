import type { Card } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useId, useState, type ReactNode } from 'react';
import { FaceDown, Refusal } from '@/kit';
import { useKept } from '@/kit/device/storage';
import { useList, useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { CardFace } from '../cards/card';
import { useCardNames } from '../cards/names';
import { useGame } from '../game';
import { useAction, useRoom } from '../room';
import { latestDeed } from './log';
import styles from './showing.module.css';

/** For the player who is asked: the cards that fit, and who has seen each before. */
export function ShowCard(): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const nameOf = useNameOf();
  const list = useList();
  const id = useId();
  const { table, me } = useGame();
  const { send, pending, refusal } = useAction();
  const question = latestDeed(table.log);
  if (!me || question?.type !== 'suggestion') return null;

  const name = nameOf(question.by);
  const seersOf = (card: Card): string[] => [
    ...new Set(me.shown.filter((shown) => shown.card === card).map(({ to }) => to)),
  ];
  const history = (seers: string[]): string => {
    if (seers.includes(question.by)) return t('seenBefore', { name });
    return seers.length > 0
      ? t('seenByOthers', { names: list(seers.map(nameOf)) })
      : t('neverShown');
  };

  return (
    <div className={`paper framed stack ${styles.ask}`} aria-busy={pending || undefined}>
      <p className={styles.question}>{t('asks', { name, trio: names.trio(question.cards) })}</p>
      <ul className={styles.choices}>
        {me.showable.map((card) => (
          <li key={card} data-seen={seersOf(card).includes(question.by) || undefined}>
            <button
              type="button"
              aria-label={t('show', { card: names.title(card) })}
              aria-describedby={id + card}
              onClick={() => void send({ type: 'show', card })}
            >
              <CardFace card={card} />
            </button>
            <span id={id + card}>{history(seersOf(card))}</span>
          </li>
        ))}
      </ul>
      <p className="why">{t('tapToShow', { name })}</p>
      <Refusal>{refusal}</Refusal>
    </div>
  );
}

/** The cards shown for one's latest suggestion. Each stays until it has been turned up. */
export function SeenCards(): ReactNode {
  const { table, me } = useGame();
  const entry = me?.seen.at(-1)?.entry;
  const stillMine =
    table.current === me?.seat && entry !== undefined && table.log[entry] === latestDeed(table.log);
  return me?.seen
    .filter((seen) => seen.entry === entry)
    .map(({ from, card }) => (
      <SeenCard
        key={`${entry}:${from}:${stillMine}`}
        id={`${entry}:${from}`}
        from={from}
        card={card}
        stillMine={stillMine}
      />
    ));
}

/** The card that the server showed for this player, until the next suggestion. */
export function ShownForYou(): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const nameOf = useNameOf();
  const { table, settings, me } = useGame();
  const shown = me?.shown.at(-1);
  const latest = table.log.findLastIndex(({ type }) => type === 'suggestion');
  if (settings.showing !== 'auto' || shown?.entry !== latest) return null;
  return (
    <FaceDown key={latest} show={t('shownForYou', { name: nameOf(shown.to) })} hide={t('hideCard')}>
      <div className={`paper ${styles.seen}`}>
        <div aria-hidden="true">
          <CardFace card={shown.card} />
        </div>
        <p className={styles.question}>{t('youShowed', { card: names.the(shown.card) })}</p>
      </div>
    </FaceDown>
  );
}

interface SeenCardProps {
  readonly id: string;
  readonly from: string;
  readonly card: Card;
  /** It is still the turn in which the card was shown. */
  readonly stillMine: boolean;
}

/** A suggestion is answered by five cards at most. */
const LOOKS_KEPT = 5;

function SeenCard({ id, from, card, stillMine }: SeenCardProps): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const name = useNameOf()(from);
  const look = `${useGame().number}:${id}`;
  const [looks, setLooks] = useKept<string[]>(`clue-looks:${useRoom().view.room.code}`);
  const [up, setUp] = useState(false);
  const looked = looks?.includes(look);
  if (looked && !up && !stillMine) return null;

  const turn = (nowUp: boolean): void => {
    setUp(nowUp);
    if (!looked) setLooks([...(looks ?? []), look].slice(-LOOKS_KEPT));
  };
  return (
    <FaceDown
      className={looked ? '' : styles.unseen}
      show={t('showedYou', { name })}
      hide={t('hideCard')}
      up={up}
      onTurn={turn}
    >
      <div className={`paper ${styles.seen}`}>
        <div aria-hidden="true">
          <CardFace card={card} />
        </div>
        <p className={styles.question}>{t('holds', { name, card: names.the(card) })}</p>
      </div>
    </FaceDown>
  );
}
