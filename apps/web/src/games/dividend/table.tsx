import { ledgerOf } from '@parlour/dividend/table';
import { LEDGER, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { Name, useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { ToRoomLink } from '@/table/hidden-code';
import { useStage } from '@/table/show/stage';
import { tvOnly } from '@/table/show/tv-only';
import { BoardCard } from './board';
import { Ruling } from './challenge';
import { Purse } from './coins';
import { Ending } from './ending';
import { ChannelRules } from './futures/channel-rules';
import { Writers } from './futures/writers';
import { Ledger } from './ledger';
import { NextButton, PassForButton } from './moving-on';
import { Reveal } from './reveal';
import { useCan, useRoom } from './room';
import styles from './round.module.css';
import { roundKey, useSession } from './session';
import { Shop } from './shop';
import { HeldGuess } from './show/breath';
import type { Scene } from './show/script';
import { WaitingLine } from './waiting-line';

const LEDGER_ROWS = 3;

/** Without it, as on a phone, the table is a plain one. */
export const { useShow, Backstage } = tvOnly(() => import('./show/tv'));

/** The middle of the table, for a TV. */
export function Table(): ReactNode {
  const play = useText(PLAY);
  const can = useCan();
  const nameOf = useNameOf();
  const { me } = useRoom().view;
  const show = useShow();
  const { table } = useSession();
  const ledger = ledgerOf(table);

  if (table.phase === 'over') {
    return (
      <>
        <WaitingLine />
        <Ending />
      </>
    );
  }
  return (
    <div className={styles.tv}>
      <WaitingLine />
      <div key={roundKey(table)}>
        <Middle />
        {show && <show.Opening />}
      </div>
      <div>
        <Purse large />
        {table.challenge && <Ruling {...table.challenge} />}
        {!table.challenge && show && <show.Aside />}
        {!table.challenge && !show && table.ledger.length === 0 && <DecodingOrder />}
        {!table.challenge && !show && table.ledger.length > 0 && (
          <Ledger ledger={ledger} nameOf={nameOf} latest={LEDGER_ROWS} />
        )}
        {can('next') && (
          <div className={styles.buttons}>
            <NextButton />
          </div>
        )}
        {can('pass') && <PassForButton />}
        {me === null && (
          <div className={styles.phoneOnly}>
            <ToRoomLink tone="quiet" wide>
              {play('hunch.join')}
            </ToRoomLink>
          </div>
        )}
        <HeldGuess />
      </div>
    </div>
  );
}

function Middle(): ReactNode {
  const { table } = useSession();
  const show = useShow();
  const { scene } = useStage<Scene>();
  if (show && (scene?.name === 'reveal' || table.phase === 'reveal')) return <show.StagedReveal />;
  if (table.phase === 'reveal') return <Reveal />;
  if (table.writing) {
    return (
      <>
        <Writers writing={table.writing} large />
        <ChannelRules large />
      </>
    );
  }
  return (
    <>
      <BoardCard board={table.board} size="large" />
      <Shop large />
    </>
  );
}

/** Stands in for the ledger until that has a row. */
function DecodingOrder(): ReactNode {
  const t = useText(LEDGER);
  const { seats } = useRoom().view.room;
  const { decoder } = useSession().table;
  return (
    <section className="stack">
      <h2 className={`eyebrow ruled ${styles.orderTitle}`}>{t('order')}</h2>
      <ol className={styles.order}>
        {seats.map(({ id, name }) => (
          <li key={id} aria-current={id === decoder || undefined}>
            <Name>{name}</Name>
          </li>
        ))}
      </ol>
    </section>
  );
}
