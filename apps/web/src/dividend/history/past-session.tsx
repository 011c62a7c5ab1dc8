import type { DividendRecord, DividendSummary } from '@parlour/dividend/table';
import type { FinishedGame } from '@parlour/protocol';
import type { ReactNode } from 'react';
import { isolate, useText } from '@/i18n';
import { BoardCard } from '../board';
import { Ledger } from '../ledger';
import { RevealedSlips } from '../reveal';
import { CutShort, Score } from '../score';
import { LEDGER } from '../words/ledger';

interface PastSessionProps {
  readonly game: FinishedGame;
}

export function summaryOf(game: FinishedGame): DividendSummary {
  return game as unknown as DividendSummary;
}

export function HistoryLine({ game }: PastSessionProps): ReactNode {
  const t = useText(LEDGER);
  const { score, correct, rounds, perRound, tough } = summaryOf(game);
  return [
    t('line', { score, correct, rounds }),
    perRound !== null && t('perRound', { perRound }),
    tough && t('tough'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Review({ game }: PastSessionProps): ReactNode {
  const t = useText(LEDGER);
  const record = game as FinishedGame & DividendRecord;
  const nameOf = (seat: string): string => isolate(game.names[seat] ?? '?');
  const boards = record.moves.flatMap((move) => (move.type === 'dealt' ? [move.board] : []));
  return (
    <div className="column">
      <Score accounts={record} />
      <Ledger accounts={record} nameOf={nameOf} />
      {record.ledger.map((row) => {
        const board = boards.find(({ id }) => id === row.board);
        return (
          <section key={row.round} className="stack">
            <h2 className="eyebrow ruled">
              {t('roundOf', { round: row.round, name: nameOf(row.decoder) })}
            </h2>
            {board && <BoardCard board={board} size="small" target={row.target} />}
            <RevealedSlips row={row} nameOf={nameOf} />
          </section>
        );
      })}
      <CutShort accounts={record} />
    </div>
  );
}
