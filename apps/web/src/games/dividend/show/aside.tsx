import {
  CHANNEL_IDS,
  ledgerOf,
  POINTS_FOR_A_RIGHT_GUESS,
  type LedgerRow,
} from '@parlour/dividend/table';
import { CHANNEL_WORDS } from '@words/dividend';
import { SHOW } from '@words/dividend-show';
import type { ReactNode } from 'react';
import { Fitted } from '@/kit/fitted';
import { Name, useText } from '@/kit/language';
import { useFitting } from '@/kit/use-fitting';
import { useNameOf } from '@/table';
import { Face } from '@/table/face';
import { useStage } from '@/table/show/stage';
import { Steps } from '@/table/show/steps';
import { Ledger } from '../ledger';
import { Hunches } from '../reveal';
import { useRoom } from '../room';
import { useSession } from '../session';
import styles from './aside.module.css';
import type { Scene } from './script';

/** With more, the ledger's type shrinks past reading from a sofa. */
const LEDGER_ROWS = 2;

/** Beneath the purse: whose round it is or who had a hunch, and something to read that tells no secret. */
export function Aside(): ReactNode {
  const nameOf = useNameOf();
  const { table } = useSession();
  const { scene } = useStage<Scene>();
  const last = table.ledger.at(-1);
  const writing = table.phase === 'writing' && !table.rewriting;
  const told =
    table.phase === 'reveal' && !(scene?.name === 'reveal' && scene.untold.includes('hunches'));
  const hunches = told ? Object.keys(last?.hunches ?? {}).length : 0;
  return (
    <>
      {last && hunches > 0 ? (
        <div className={styles.hunches}>
          <Hunches row={last} nameOf={nameOf} large />
        </div>
      ) : (
        !table.writing && <Turns />
      )}
      {!last && <HowItGoes />}
      {last && writing && <LastRound row={last} />}
      {last && !writing && <Ledger ledger={ledgerOf(table)} nameOf={nameOf} latest={LEDGER_ROWS} />}
    </>
  );
}

function Turns(): ReactNode {
  const t = useText(SHOW);
  const nameOf = useNameOf();
  const { seats, names } = useRoom().view.room;
  const { decoder, round, rounds } = useSession().table;
  const at = seats.findIndex(({ id }) => id === decoder);
  const next = round < rounds ? seats[(at + 1) % seats.length] : undefined;
  const then = next ? t('then', { name: nameOf(next.id) }) : t('lastOfAll');
  const line = useFitting<HTMLSpanElement>('width', then);
  return (
    <section className={styles.turns} aria-label={t('decoder')}>
      <Face seat={decoder} size="4rem" />
      <div>
        <strong>
          <Fitted>{names[decoder] ?? '?'}</Fitted>
        </strong>
        <p>
          <span ref={line}>{then}</span>
          {next && <Face seat={next.id} size="1.3em" />}
        </p>
      </div>
    </section>
  );
}

function HowItGoes(): ReactNode {
  const t = useText(SHOW);
  const { mode } = useSession().settings;
  const score = t('how.score', { points: POINTS_FOR_A_RIGHT_GUESS });
  return <Steps title={t('how.title')} steps={[t(`how.${mode}`), t('how.buy'), score]} />;
}

/** A card of its own, well away from the slips, so that nobody takes its clues for this round's. */
function LastRound({ row }: { readonly row: LedgerRow }): ReactNode {
  const t = useText(SHOW);
  const channels = useText(CHANNEL_WORDS);
  const nameOf = useNameOf();
  const card = useFitting<HTMLElement>('height', row);
  return (
    <section ref={card} className={`paper framed ${styles.last}`}>
      <h2>
        <span className="eyebrow">{t('lastRound')}</span> <Fitted>{row.target}</Fitted>
      </h2>
      {CHANNEL_IDS.map((channel) => (
        <p key={channel}>
          <Face seat={row.writers[channel]} size="1.9em" />
          <span>
            <small>
              <b>{channels(`name.${channel}`)}</b> · {nameOf(row.writers[channel])}
            </small>{' '}
            <Name>{row.clues[channel] || '—'}</Name>
          </span>
        </p>
      ))}
    </section>
  );
}
