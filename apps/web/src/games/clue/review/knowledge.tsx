import type { Cell } from '@parlour/clue/deduction';
import { positionAt } from '@parlour/clue/review';
import { ENVELOPE, type Card } from '@parlour/clue/rules';
import { REVIEW } from '@words/clue-review';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { Sheet } from '@/kit';
import { useText } from '@/kit/language';
import { certaintiesIn } from '../assist/odds';
import { useReasoning } from '../assist/reasoning';
import { Unanswered } from '../assist/unanswered';
import { Why } from '../assist/why';
import { CardRow } from '../cards/card';
import { useCardNames } from '../cards/names';
import { NotebookGrid } from '../notebook/grid';
import type { Case, Moment } from './case';
import styles from './review.module.css';

interface KnowledgeProps {
  readonly file: Case;
  readonly moment: Moment;
  readonly onVisit: (seat: string | null, step: number) => void;
}

const NO_MARKS = {};

/** The cards that the chosen eyes could see, and all that they could work out. */
export function Knowledge({ file, moment, onVisit }: KnowledgeProps): ReactNode {
  const t = useText(REVIEW);
  const { record, nameOf } = file;
  const { seat, allUp } = moment;
  const title = seat === null ? t('tableNotebook') : t('notebook', { name: nameOf(seat) });
  return (
    <section className={`stack ${styles.knowledge}`}>
      <h2>{allUp ? t('hands') : title}</h2>
      {record.players
        .filter((player) => allUp || player.seat === seat)
        .map((player) => (
          <div key={player.seat} className={styles.hand}>
            <h3 className="eyebrow">{t('hand', { name: nameOf(player.seat) })}</h3>
            <CardRow cards={record.hands[player.seat] ?? []} />
          </div>
        ))}
      {!allUp && <Deductions file={file} moment={moment} onVisit={onVisit} />}
    </section>
  );
}

function Deductions({
  file: { record, names, nameOf },
  moment: { step, seat },
  onVisit,
}: KnowledgeProps): ReactNode {
  const t = useText(REVIEW);
  const cardNames = useCardNames();
  const [cell, setCell] = useState<Cell | null>(null);
  const { answer, retry } = useReasoning('odds', positionAt(record, step, seat));
  const facts = useMemo(
    () => answer && { certain: certaintiesIn(answer.output), oneOfThree: [] },
    [answer],
  );
  const players = useMemo(
    () => record.players.map((player) => ({ ...player, name: names[player.seat] ?? '?' })),
    [record, names],
  );
  const open = useCallback((card: Card, holder: string) => setCell({ card, holder }), []);

  return (
    <>
      {retry ? <Unanswered retry={retry} /> : <p className="muted">{t('tapToAsk')}</p>}
      <div className={`paper ${styles.notebook}`}>
        <NotebookGrid
          players={players}
          facts={facts}
          odds={answer?.output.cards}
          marks={NO_MARKS}
          onTap={open}
        />
      </div>
      {cell && answer && (
        <Sheet
          title={t('cell', {
            card: cardNames.title(cell.card),
            column: cell.holder === ENVELOPE ? cardNames.heading('envelope') : nameOf(cell.holder),
          })}
          onClose={() => setCell(null)}
        >
          <Why
            position={answer.input}
            odds={answer.output}
            cell={cell}
            voice={{ viewer: seat, addressed: false, nameOf }}
            onVisit={(entry) => {
              setCell(null);
              onVisit(seat, entry + 1);
            }}
          />
        </Sheet>
      )}
    </>
  );
}
