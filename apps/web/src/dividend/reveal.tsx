import { CHANNEL_IDS, type Accounts, type LedgerRow } from '@parlour/dividend/table';
import type { ReactNode } from 'react';
import { isolate, Name, useText } from '@/i18n';
import { useAnnounce } from '@/kit';
import { useNameOf } from '@/room/context';
import { ChallengeButton } from './challenge';
import { passerOf } from './ledger';
import styles from './round.module.css';
import { useSession } from './session';
import { OpenSlip, SlipList } from './slip';
import { PLAY } from './words/play';

export function Reveal({ large }: { readonly large?: boolean }): ReactNode {
  const nameOf = useNameOf();
  const { table } = useSession();
  const row = table.ledger.at(-1);
  return (
    row && (
      <>
        <Verdict row={row} accounts={table} large={large} />
        <RevealedSlips row={row} nameOf={nameOf} large={large} challengeable />
      </>
    )
  );
}

interface VerdictProps {
  readonly row: LedgerRow;
  readonly accounts: Accounts;
  readonly large?: boolean;
}

function Verdict({ row, accounts, large }: VerdictProps): ReactNode {
  const t = useText(PLAY);
  const name = useNameOf()(row.decoder);
  const right = row.points > 0;
  let verdict = t('passed');
  let story = t(`passedBy.${passerOf(accounts, row)}`, { name });
  if (row.guess !== null) {
    verdict = right ? t('right', { points: row.points }) : t('wrong');
    story = right
      ? t('named', { name, spent: row.spent })
      : t('guessed', { name, guess: isolate(row.guess) });
  }
  useAnnounce(`${verdict}. ${t('targetWas')} ${row.target}. ${story}`);
  return (
    <section
      className={`paper ${styles.verdict}`}
      data-right={right || undefined}
      data-large={large || undefined}
    >
      <h2>{verdict}</h2>
      <p>
        <span className="eyebrow">{t('targetWas')}</span>{' '}
        <strong data-long={row.target.length > 20 || undefined}>
          <Name>{row.target}</Name>
        </strong>
      </p>
      <p>{story}</p>
    </section>
  );
}

interface RevealedSlipsProps {
  readonly row: LedgerRow;
  readonly nameOf: (seat: string) => string;
  readonly large?: boolean;
  /** Only in a room. */
  readonly challengeable?: boolean;
}

export function RevealedSlips({
  row,
  nameOf,
  large,
  challengeable,
}: RevealedSlipsProps): ReactNode {
  const t = useText(PLAY);
  return (
    <SlipList label={t('clues')} large={large}>
      {CHANNEL_IDS.map((channel) => {
        const bought = row.purchases.includes(channel);
        const struck = row.refunded.includes(channel);
        const fate = t(struck ? 'refunded' : bought ? 'bought' : 'notBought');
        return (
          <OpenSlip
            key={channel}
            channel={channel}
            clue={row.clues[channel]}
            look={struck ? 'struck' : bought ? undefined : 'faint'}
            remark={`${t('by', { name: nameOf(row.writers[channel]) })} · ${fate}`}
          >
            {challengeable && <ChallengeButton channel={channel} />}
          </OpenSlip>
        );
      })}
    </SlipList>
  );
}
