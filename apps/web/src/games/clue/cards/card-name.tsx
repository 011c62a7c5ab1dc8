import type { Card } from '@parlour/clue/rules';
import { Fragment, type ReactNode } from 'react';
import { breadthOf, charactersOf } from './breadth';
import styles from './card.module.css';
import { useCardNames } from './names';
import { useTheme } from './theme';

/** Smaller than this a name is hard to read, so it breaks instead. */
const LEAST_SCALE = 0.75;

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
}

/** People's text, made smaller so that it fits so many lines with its words whole. */
export function ScaledName({ text, ems, lines = 2 }: ScaledNameProps): ReactNode {
  const pieces = text.split(/( )/).flatMap((word) => piecesOf(word, ems / LEAST_SCALE));
  const needed = Math.max(breadthOf(text) / lines, ...pieces.map(breadthOf));
  const scale = Math.max(LEAST_SCALE, Math.min(1, ems / needed));
  return (
    <bdi translate="no" className={styles.own} style={{ fontSize: `${scale}em` }}>
      {pieces.map((piece, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {piece}
        </Fragment>
      ))}
    </bdi>
  );
}

/** A word that is too broad, in even pieces: left to itself it would drop one last letter. */
function piecesOf(word: string, ems: number): string[] {
  const characters = charactersOf(word);
  const count = Math.max(1, Math.ceil(breadthOf(word) / ems));
  const length = Math.ceil(characters.length / count);
  return Array.from({ length: count }, (_, at) =>
    characters.slice(at * length, (at + 1) * length).join(''),
  );
}
