import type { ReactNode } from 'react';
import { Name, useText } from '@/i18n';
import { useCan, useNameOf, useRoom } from '@/room/context';
import { BoardCard } from './board';
import { Ruling } from './challenge';
import { Purse } from './coins';
import { Ledger } from './ledger';
import { NextButton, PassForButton } from './moving-on';
import { Reveal } from './reveal';
import styles from './round.module.css';
import { Score } from './score';
import { roundKey, useSession } from './session';
import { Shop } from './shop';
import { WaitingLine } from './waiting-line';
import { LEDGER } from './words/ledger';
import { PLAY } from './words/play';

const LEDGER_ROWS = 4;

/** The middle of the table, for a TV. */
export function Table(): ReactNode {
  const play = useText(PLAY);
  const can = useCan();
  const nameOf = useNameOf();
  const { table } = useSession();

  if (table.phase === 'over') {
    return (
      <div className={styles.tv} data-over>
        <WaitingLine />
        <div>
          <Score accounts={table} />
          {table.cutShort && (
            <p className={styles.cutShort}>
              {play('targetWas')}{' '}
              <b>
                <Name>{table.cutShort.target}</Name>
              </b>
            </p>
          )}
        </div>
        <div>
          <Ledger accounts={table} nameOf={nameOf} wide />
        </div>
      </div>
    );
  }
  return (
    <div className={styles.tv}>
      <WaitingLine />
      <div key={roundKey(table)}>
        {table.phase === 'reveal' ? (
          <Reveal large />
        ) : (
          <>
            <BoardCard board={table.board} size="large" />
            <Shop large />
          </>
        )}
      </div>
      <div>
        <Purse large />
        {table.challenge && <Ruling {...table.challenge} />}
        {!table.challenge && table.ledger.length === 0 && <DecodingOrder />}
        {!table.challenge && table.ledger.length > 0 && (
          <Ledger accounts={table} nameOf={nameOf} latest={LEDGER_ROWS} />
        )}
        {can('next') && (
          <div className={styles.buttons}>
            <NextButton />
          </div>
        )}
        {can('pass') && <PassForButton />}
      </div>
    </div>
  );
}

/** Stands in for the ledger until that has a row. */
function DecodingOrder(): ReactNode {
  const t = useText(LEDGER);
  const { seats } = useRoom().view.room;
  const { decoder } = useSession().table;
  return (
    <section className="stack">
      <h2 className="eyebrow ruled">{t('order')}</h2>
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
