import type { Cell, Odds, Position } from '@parlour/clue/deduction';
import type { ReactNode } from 'react';
import { useText } from '@/i18n';
import { CardArt } from '../cards/card';
import { useCardNames } from '../cards/names';
import { shortOfCertain } from '../notebook/grid';
import styles from './assist.module.css';
import { ASSIST } from './messages';
import { useReasoning } from './reasoning';
import { useWording, type Voice } from './sentences';

interface Knowledge {
  readonly position: Position;
  readonly voice: Voice;
}

/** Why a cell of the notebook is as it is. It goes on paper. */
export function Why({
  position,
  odds,
  cell,
  voice,
}: Knowledge & { readonly odds: Odds; readonly cell: Cell }): ReactNode {
  const t = useText(ASSIST);
  const names = useCardNames();
  const wording = useWording(position.players, voice);
  const share = odds.cards[cell.card][cell.holder] ?? 0;
  if (share === 0 || share === 1)
    return <Proofs position={position} cells={[cell]} voice={voice} />;
  return (
    <div className={styles.proof}>
      <Heading cell={cell}>{t('open', { odds: shortOfCertain(share) })}</Heading>
      <p>
        {t('chance', {
          ...wording.subject(cell.holder),
          cards: names.the(cell.card),
          some: Math.round(share * odds.deals),
          all: odds.deals,
        })}
      </p>
    </div>
  );
}

/** Each of these certain cells, with the fewest facts that prove it. */
export function Proofs({
  position,
  cells,
  voice,
}: Knowledge & { readonly cells: readonly Cell[] }): ReactNode {
  const t = useText(ASSIST);
  const wording = useWording(position.players, voice);
  const { answer, failed } = useReasoning('explanations', { position, cells });
  return (
    <div className="stack" aria-live="polite" aria-busy={!answer && !failed}>
      {!answer && <p className="muted">{t(failed ? 'failed' : 'thinking')}</p>}
      {answer?.output.map((explanation) => {
        const claim = wording.claim(explanation.claim);
        const sentences = wording.proof(explanation).filter(({ text }) => text !== claim);
        return (
          <div key={explanation.claim.card} className={styles.proof}>
            <Heading cell={explanation.claim}>{claim}</Heading>
            {sentences.length > 0 && (
              <ol className={styles.lines}>
                {sentences.map(({ text, inferred, suggestion }, index) => (
                  <li key={index} data-inferred={inferred || undefined}>
                    {text} {suggestion !== null && <SuggestionNumber number={suggestion} />}
                  </li>
                ))}
              </ol>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Heading({
  cell,
  children,
}: {
  readonly cell: Cell;
  readonly children: string;
}): ReactNode {
  return (
    <p className={styles.claim}>
      <CardArt card={cell.card} />
      <strong>{children}</strong>
    </p>
  );
}

function SuggestionNumber({ number }: { readonly number: number }): ReactNode {
  const t = useText(ASSIST);
  return (
    <span className={styles.number}>
      <span aria-hidden="true">#{number}</span>
      <span className="sr-only">{t('suggestion', { number })}</span>
    </span>
  );
}
