import type { Card } from '@parlour/clue/rules';
import { useId, type ReactNode } from 'react';
import { breadthOf } from './breadth';
import { useCardNames } from './names';

interface MonogramProps {
  readonly card: Card;
  /** Its middle, and the side of the square that it must keep within. */
  readonly x?: number;
  readonly y?: number;
  readonly side: number;
  readonly fill: string;
}

/** What stands for a picture on a card with an own name, since any picture might contradict it. */
export function Monogram({ card, x = 0, y = 0, side, fill }: MonogramProps): ReactNode {
  const letter = useCardNames().letter(card);
  const id = useId();
  const size = side / Math.max(1, breadthOf(letter));
  // Drawn by reference, so that it is a picture and no part of a button's visible label.
  return (
    <>
      <defs>
        {' '}
        <text
          id={id}
          x={x}
          y={y + size * 0.35}
          fill={fill}
          fontFamily="var(--serif)"
          fontSize={size}
          fontWeight="700"
          textAnchor="middle"
        >
          {letter}
        </text>
      </defs>
      <use href={`#${id}`} />
    </>
  );
}
