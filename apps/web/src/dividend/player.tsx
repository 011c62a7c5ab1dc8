import { useEffect, type ReactNode } from 'react';
import { useText } from '@/i18n';
import { ActionBar, LinkButton } from '@/kit';
import { api } from '@/room/api';
import { useCan, useNameOf, useRoom } from '@/room/context';
import { BoardCard } from './board';
import { Ruling } from './challenge';
import { Purse } from './coins';
import { Decoder } from './decoder';
import { HelperWaiting, HelperWriting } from './helper';
import { Ledger } from './ledger';
import { NextButton, PassForButton } from './moving-on';
import { Notes } from './notes';
import { Reveal } from './reveal';
import styles from './round.module.css';
import { CutShort, Score } from './score';
import { roundKey, useSession } from './session';
import { Shop } from './shop';
import { WaitingLine } from './waiting-line';
import { LEDGER } from './words/ledger';

/** A phone's screen, whether its owner decodes, helps or watches. */
export function Player({ children }: { readonly children?: ReactNode }): ReactNode {
  const { table } = useSession();
  const scene = `${roundKey(table)} ${table.phase === 'last-call' ? 'shopping' : table.phase}`;
  useEffect(() => {
    // Each scene is read from its top, except by someone in the middle of a note.
    if (!(document.activeElement instanceof HTMLInputElement)) window.scrollTo(0, 0);
  }, [scene]);
  return (
    <div className={`column ${styles.round}`}>
      <WaitingLine />
      {children}
      {/* A new key for each round, so that nothing a helper held is carried into the next. */}
      {table.phase === 'over' ? <FinalLedger /> : <Round key={roundKey(table)} />}
    </div>
  );
}

function Round(): ReactNode {
  const can = useCan();
  const nameOf = useNameOf();
  const { table, helper } = useSession();
  const revealed = table.phase === 'reveal';
  return (
    <>
      <Purse />
      {revealed ? <Reveal /> : <BeforeReveal />}
      {revealed && <Ledger accounts={table} nameOf={nameOf} />}
      {helper && <Notes notes={helper.notes} />}
      {(table.challenge !== null || can('next')) && (
        <ActionBar>{table.challenge ? <Ruling {...table.challenge} /> : <NextButton />}</ActionBar>
      )}
    </>
  );
}

function BeforeReveal(): ReactNode {
  const can = useCan();
  const { table, helper, decoding } = useSession();
  if (decoding) return <Decoder />;
  if (helper) {
    return table.phase === 'writing' ? (
      <HelperWriting helper={helper} />
    ) : (
      <HelperWaiting helper={helper} />
    );
  }
  return (
    <>
      <BoardCard board={table.board} />
      <Shop />
      {can('pass') && <PassForButton />}
    </>
  );
}

function FinalLedger(): ReactNode {
  const t = useText(LEDGER);
  const nameOf = useNameOf();
  const { code, played } = useRoom().view.room;
  const { table } = useSession();
  return (
    <>
      <Score accounts={table} />
      <Ledger accounts={table} nameOf={nameOf} />
      <CutShort accounts={table} />
      <LinkButton tone="quiet" href={api.ledgerUrl(code, played)} download>
        {t('download')}
      </LinkButton>
    </>
  );
}
