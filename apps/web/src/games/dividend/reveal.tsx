import {
  CHANNEL_IDS,
  passerOf,
  type Accounts,
  type DividendTable,
  type LedgerRow,
} from '@parlour/dividend/table';
import { PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { useAnnounce } from '@/kit';
import { isolate, useList, useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { ChallengeButton, useRulingWords } from './challenge';
import { Fitted, useFitting } from './fitting';
import styles from './round.module.css';
import { useSession } from './session';
import { OpenSlip, SlipList } from './slip';
import { Side } from './spread';

interface RevealProps {
  readonly large?: boolean;
  /** Stands beneath the verdict. */
  readonly children?: ReactNode;
}

export function Reveal({ large, children }: RevealProps): ReactNode {
  const nameOf = useNameOf();
  const { table, seat } = useSession();
  const row = table.ledger.at(-1);
  // A TV is read by everyone, whoever has signed it in.
  const viewer = large ? null : seat;
  return (
    row && (
      <>
        <Side at="left">
          <Verdict row={row} accounts={table} large={large} yours={row.decoder === viewer} />
          {children}
        </Side>
        <Side at="right">
          <RevealedSlips
            row={row}
            nameOf={nameOf}
            large={large}
            viewer={viewer}
            rulings={table.rulings}
          />
          <Hunches row={row} nameOf={nameOf} large={large} />
        </Side>
      </>
    )
  );
}

interface VerdictProps {
  readonly row: LedgerRow;
  readonly accounts: Accounts;
  readonly large?: boolean;
  readonly yours: boolean;
}

function Verdict({ row, accounts, large, yours }: VerdictProps): ReactNode {
  const t = useText(PLAY);
  const name = useNameOf()(row.decoder);
  const right = row.points > 0;
  let verdict = t('passed');
  const passer = passerOf(accounts, row.round);
  let story = yours ? t(`you.passedBy.${passer}`) : t(`passedBy.${passer}`, { name });
  if (row.guess !== null) {
    verdict = right ? t('right', { points: row.points }) : t('wrong');
    const [spent, guess] = [row.spent, isolate(row.guess)];
    if (yours) story = right ? t('you.named', { spent }) : t('you.guessed', { guess });
    else story = right ? t('named', { name, spent }) : t('guessed', { name, guess });
  }
  useAnnounce(`${verdict}. ${t('targetWas')} ${row.target}. ${story}`);
  const card = useFitting<HTMLElement>('height', story);
  return (
    <section
      ref={card}
      className={`paper ${styles.verdict}`}
      data-right={right || undefined}
      data-large={large || undefined}
    >
      <h2>{verdict}</h2>
      <p>
        <span className={`eyebrow ${styles.targetWas}`}>{t('targetWas')}</span>{' '}
        <strong data-long={row.target.length > 20 || undefined}>
          <Fitted>{row.target}</Fitted>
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
  /** The seat that is called "you". */
  readonly viewer?: string | null;
  /** Only in a room, where a clue can also be challenged. */
  readonly rulings?: DividendTable['rulings'];
}

export function RevealedSlips({
  row,
  nameOf,
  large,
  viewer,
  rulings,
}: RevealedSlipsProps): ReactNode {
  const stands = useRulingWords();
  const t = useText(PLAY);
  return (
    <SlipList label={t('clues')} large={large}>
      {CHANNEL_IDS.map((channel) => {
        const bought = row.purchases.includes(channel);
        const struck = row.refunded.includes(channel);
        const text = row.clues[channel];
        const writer = row.writers[channel];
        const by = writer === viewer ? t('you.by') : t('by', { name: nameOf(writer) });
        const fate = t(
          text === '' ? 'notSealed' : struck ? 'refunded' : bought ? 'bought' : 'notBought',
        );
        return (
          <OpenSlip
            key={channel}
            channel={channel}
            clue={text || '—'}
            look={struck ? 'struck' : bought ? undefined : 'faint'}
            remark={`${by} · ${stands(rulings?.[channel]) ?? fate}`}
          >
            {rulings && <ChallengeButton channel={channel} />}
          </OpenSlip>
        );
      })}
    </SlipList>
  );
}

/** Who had it right. A wrong hunch is named to its owner alone. */
export function Hunches({
  row,
  nameOf,
  large,
}: Pick<RevealedSlipsProps, 'row' | 'nameOf' | 'large'>): ReactNode {
  const t = useText(PLAY);
  const list = useList();
  const hunches = Object.entries(row.hunches ?? {});
  const right = hunches
    .filter(([, object]) => object === row.target)
    .map(([seat]) => nameOf(seat))
    .sort();
  if (hunches.length === 0) return null;
  return (
    <p
      className={styles.hunch}
      data-right={right.length > 0 || undefined}
      data-large={large || undefined}
    >
      {right.length > 0
        ? t('hunch.whoHadIt', { names: list(right), count: right.length })
        : t('hunch.nobody', { count: hunches.length })}
    </p>
  );
}
