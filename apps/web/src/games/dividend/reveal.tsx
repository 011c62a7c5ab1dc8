import {
  CHANNEL_IDS,
  passerOf,
  type Channel,
  type DividendTable,
  type LedgerRow,
} from '@parlour/dividend/table';
import { PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { useAnnounce } from '@/kit';
import { Fitted } from '@/kit/fitted';
import { isolate, useList, useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { Face } from '@/table/face';
import { ChallengeButton, useRulingWords } from './challenge';
import styles from './round.module.css';
import { useSession } from './session';
import { OpenSlip, SlipList } from './slip';
import { Side } from './spread';

/** `children` stand beneath the verdict. */
export function Reveal({ children }: { readonly children?: ReactNode }): ReactNode {
  const nameOf = useNameOf();
  const { table, seat } = useSession();
  const row = table.ledger.at(-1);
  return (
    row && (
      <>
        <Side at="left">
          <Verdict row={row} />
          {children}
        </Side>
        <Side at="right">
          <RevealedSlips row={row} nameOf={nameOf} viewer={seat} rulings={table.rulings} />
          <Hunches row={row} nameOf={nameOf} />
        </Side>
      </>
    )
  );
}

/** How a round turned out: in a word, in a line, and all of it for a screen reader. */
export function useVerdict(
  row: LedgerRow,
  passer: ReturnType<typeof passerOf>,
  yours: boolean,
): Readonly<Record<'verdict' | 'story' | 'spoken', string>> {
  const t = useText(PLAY);
  const name = useNameOf()(row.decoder);
  const right = row.points > 0;
  let verdict = t('passed');
  let story = yours ? t(`you.passedBy.${passer}`) : t(`passedBy.${passer}`, { name });
  if (row.guess !== null) {
    verdict = right ? t('right', { points: row.points }) : t('wrong');
    const [spent, guess] = [row.spent, isolate(row.guess)];
    if (yours) story = right ? t('you.named', { spent }) : t('you.guessed', { guess });
    else story = right ? t('named', { name, spent }) : t('guessed', { name, guess });
  }
  return { verdict, story, spoken: `${verdict}. ${t('targetWas')} ${row.target}. ${story}` };
}

function Verdict({ row }: { readonly row: LedgerRow }): ReactNode {
  const t = useText(PLAY);
  const { table, seat } = useSession();
  const passer = passerOf(table, row.round);
  const { verdict, story, spoken } = useVerdict(row, passer, row.decoder === seat);
  useAnnounce(spoken);
  return (
    <section className={`paper ${styles.verdict}`} data-right={row.points > 0 || undefined}>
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
  /** Those that a scene has yet to open. */
  readonly folded?: readonly Channel[];
}

export function RevealedSlips({
  row,
  nameOf,
  large,
  viewer,
  rulings,
  folded,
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
            still={large && bought}
            folded={folded?.includes(channel)}
            remark={`${by} · ${stands(rulings?.[channel]) ?? fate}`}
          >
            {rulings && <ChallengeButton channel={channel} />}
          </OpenSlip>
        );
      })}
    </SlipList>
  );
}

/** More names would crowd out the ledger, so their faces stand for them. */
const NAMED_ON_A_TV = 2;

/** Who had it right. A wrong hunch is named to its owner alone. */
export function Hunches({
  row,
  nameOf,
  large,
}: Pick<RevealedSlipsProps, 'row' | 'nameOf' | 'large'>): ReactNode {
  const t = useText(PLAY);
  const list = useList();
  const hunches = Object.entries(row.hunches ?? {});
  const seats = hunches
    .filter(([, object]) => object === row.target)
    .map(([seat]) => seat)
    .sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  const right = seats.map(nameOf);
  if (hunches.length === 0) return null;
  return (
    <p
      className={styles.hunch}
      data-right={right.length > 0 || undefined}
      data-large={large || undefined}
    >
      <span className={styles.hunchFaces}>
        {seats.map((seat) => (
          <Face key={seat} seat={seat} size="1.6em" />
        ))}
      </span>
      {right.length === 0
        ? t('hunch.nobody', { count: hunches.length })
        : large && right.length > NAMED_ON_A_TV
          ? t('hunch.howMany', { count: right.length })
          : t('hunch.whoHadIt', { names: list(right), count: right.length })}
    </p>
  );
}
