import {
  ALLOWANCE,
  CHANNEL_IDS,
  isVoid,
  onSale,
  whyUnavailable,
  type Channel,
} from '@parlour/dividend/table';
import { CHANNEL_WORDS, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { useAnnounce } from '@/kit';
import { useText } from '@/kit/language';
import { ChallengeButton, useRulingWords } from './challenge';
import styles from './round.module.css';
import { useSession } from './session';
import { FoldedSlip, OpenSlip, Seals, SlipList } from './slip';

interface ShopProps {
  readonly large?: boolean;
  readonly picked?: Channel | null;
  readonly onPick?: (channel: Channel) => void;
}

/** The three slips as the decoder and the table see them, before the reveal. */
export function Shop({ large, picked, onPick }: ShopProps): ReactNode {
  const t = useText(PLAY);
  const { table } = useSession();
  if (table.phase === 'writing' && !table.rewriting) {
    return (
      <div className={styles.writing} data-large={large || undefined}>
        <Seals sealed={table.sealed} label={t('sealedCount', { sealed: table.sealed })} />
      </div>
    );
  }

  const why = (channel: Channel): string | null => {
    if (isVoid(table, channel)) return t('void');
    const reason = whyUnavailable(table, channel)?.reason;
    if (reason === 'purse-short' || reason === 'allowance-short') return t(reason);
    return table.phase === 'last-call' ? t('timeUp') : null;
  };
  return (
    <div className={styles.shop} data-large={large || undefined}>
      <SlipList label={t('clues')} large={large}>
        {CHANNEL_IDS.map((channel) =>
          table.channels[channel].state === 'closed' || isVoid(table, channel) ? (
            <FoldedSlip
              key={channel}
              channel={channel}
              why={why(channel)}
              picked={channel === picked}
              onPick={onPick && (() => onPick(channel))}
            />
          ) : (
            <BoughtSlip key={channel} channel={channel} />
          ),
        )}
      </SlipList>
      <p>{table.rewriting ? t('sealedCount', { sealed: table.sealed }) : <Allowance />}</p>
    </div>
  );
}

/** What can still be spent, which the purse, the allowance, the slips and the clock each limit. */
function Allowance(): ReactNode {
  const t = useText(PLAY);
  const { table } = useSession();
  const left = ALLOWANCE - table.spent;
  if (CHANNEL_IDS.every((channel) => isVoid(table, channel))) return t('allVoid');
  if (table.purse === 0) return t('purseEmpty');
  if (table.phase === 'last-call' || onSale(table).length === 0) return t('soldOut');
  if (table.purse < left) return t('purseOnly', { coins: table.purse });
  return t('allowance', { left, most: ALLOWANCE });
}

function BoughtSlip({ channel }: { readonly channel: Channel }): ReactNode {
  const t = useText(PLAY);
  const name = useText(CHANNEL_WORDS)(`name.${channel}`);
  const { channels, rulings } = useSession().table;
  const { state, clue } = channels[channel];
  const stands = useRulingWords()(rulings[channel]);
  const struck = state === 'removed';
  useAnnounce(
    struck ? t('struck', { channel: name }) : t('opened', { channel: name, clue: clue ?? '' }),
  );
  return (
    <OpenSlip
      channel={channel}
      clue={clue ?? ''}
      look={struck ? 'struck' : undefined}
      remark={struck ? t('refunded') : stands}
    >
      <ChallengeButton channel={channel} />
    </OpenSlip>
  );
}
