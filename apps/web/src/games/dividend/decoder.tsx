import {
  CHANNEL_IDS,
  CHANNELS,
  whyUnavailable,
  type Channel,
  type DividendAction,
} from '@parlour/dividend/table';
import { CHANNEL_WORDS, PLAY } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Button, Hint, Refusal } from '@/kit';
import { isolate, useText } from '@/kit/language';
import { BoardCard } from './board';
import { Price } from './coins';
import { ConfirmAction, useAction, useCan } from './room';
import styles from './round.module.css';
import { useSession } from './session';
import { Shop } from './shop';
import { RoundBar, Side } from './spread';

interface Pick {
  readonly channel?: Channel;
  readonly object?: string;
}

/** The decoder's round up to the guess: pick a clue or an object, then confirm it. */
export function Decoder(): ReactNode {
  const t = useText(PLAY);
  const can = useCan();
  const { table } = useSession();
  const [pick, setPick] = useState<Pick>({});
  const channel =
    pick.channel && can('buy') && !whyUnavailable(table, pick.channel) ? pick.channel : undefined;
  const choosing = can('guess');

  return (
    <>
      <Side at="left">
        {table.purse > 0 && <Hint id="dividend-decoder">{t('decoderHint')}</Hint>}
        <BoardCard
          board={table.board}
          picked={pick.object}
          onPick={choosing ? (object) => setPick({ object }) : undefined}
        />
      </Side>
      <Side at="right">
        <Shop
          picked={channel}
          onPick={choosing ? (next) => setPick({ channel: next }) : undefined}
        />
        {table.phase === 'writing' && !table.rewriting && !choosing && <PriceList />}
      </Side>
      {choosing && <Confirmation channel={channel} object={pick.object} />}
    </>
  );
}

function PriceList(): ReactNode {
  const t = useText(PLAY);
  const channels = useText(CHANNEL_WORDS);
  const { table } = useSession();
  return (
    <section className={styles.prices}>
      <h2 className="eyebrow ruled">{t('decoderWaits')}</h2>
      {CHANNEL_IDS.map((channel) => (
        <p key={channel} data-unavailable={whyUnavailable(table, channel) ? true : undefined}>
          <Price coins={CHANNELS[channel].price} /> <b>{channels(`name.${channel}`)}</b>{' '}
          {whyUnavailable(table, channel) ? t('purse-short') : channels(`gist.${channel}`)}
        </p>
      ))}
    </section>
  );
}

function Confirmation({ channel, object }: Pick): ReactNode {
  const t = useText(PLAY);
  const channels = useText(CHANNEL_WORDS);
  const can = useCan();
  const { send, pending, refusal } = useAction();
  const [passing, setPassing] = useState(false);

  let label = t(can('buy') ? 'pick' : 'pickObject');
  let action: DividendAction | null = null;
  if (channel) {
    const coins = channels('coins', { coins: CHANNELS[channel].price });
    label = t('buy', { channel: channels(`name.${channel}`), coins });
    action = { type: 'buy', channel };
  } else if (object !== undefined) {
    label = t('guessIt', { object: isolate(object) });
    action = { type: 'guess', object };
  }

  return (
    <RoundBar>
      <Refusal>{refusal}</Refusal>
      <div className={styles.buttons}>
        <Button
          tone="primary"
          wide
          pending={pending}
          aria-disabled={!action || pending}
          onClick={() => action && void send(action)}
        >
          {label}
        </Button>
        <Button tone="quiet" onClick={() => setPassing(true)}>
          {t('pass')}
        </Button>
      </div>
      {passing && (
        <ConfirmAction
          title={t('passTitle')}
          confirm={t('pass')}
          action={{ type: 'pass' }}
          onClose={() => setPassing(false)}
        >
          <p>{t('passBody')}</p>
        </ConfirmAction>
      )}
    </RoundBar>
  );
}
