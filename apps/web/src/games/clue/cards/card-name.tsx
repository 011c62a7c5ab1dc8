import type { Card } from '@parlour/clue/rules';
import { Fragment, type ReactNode } from 'react';
import styles from './card.module.css';
import { fitName } from './name-fit';
import { useCardNames } from './names';
import { useTheme } from './theme';

interface CardNameProps {
  readonly card: Card;
  readonly short?: boolean;
  /** About how many ems a line has, where that is few. */
  readonly ems?: number;
}

/** A card's name in a tight place. The printed ones were chosen to fit; an own one is made to. */
export function CardName({ card, short, ems = Infinity }: CardNameProps): ReactNode {
  const names = useCardNames();
  const own = useTheme().names[card];
  if (own === undefined) return short ? names.short(card) : names.title(card);
  return <ScaledName text={own} ems={ems} />;
}

interface ScaledNameProps {
  readonly text: string;
  readonly ems: number;
  readonly lines?: number;
  /** The smallest share of its size at which it can still be read. */
  readonly least?: number;
}

/** People's text, made smaller so that it fits about so many lines with its words whole. */
export function ScaledName({ text, ems, lines = 2, least = 0.75 }: ScaledNameProps): ReactNode {
  const { scale, pieces } = fitName(text, { ems, lines, least });
  return (
    <bdi translate="no" className={styles.own} style={{ fontSize: `${scale}em` }}>
      {pieces.map((piece, index) => (
        <Fragment key={index}>
          {piece.text}
          {piece.hyphen ? <span className={styles.hyphen} /> : index < pieces.length - 1 && <wbr />}
        </Fragment>
      ))}
    </bdi>
  );
}
