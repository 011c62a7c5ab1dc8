import type { Suspect } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { breadthOf } from './breadth';
import { SUSPECT_COLOURS } from './colours';
import { useCardNames } from './names';

/** A painted wooden counter seen from above, about a square wide and centred on the origin. */
export function Counter({ suspect }: { readonly suspect: Suspect }): ReactNode {
  const letter = useCardNames().letter(suspect);
  const { paint, ink } = SUSPECT_COLOURS[suspect];
  return (
    <>
      <circle cy="0.9" r="5.5" fill="#4a2c12" />
      <circle r="5.4" fill="#d9ae72" stroke="#4a2c12" strokeWidth="0.45" />
      <circle r="4.4" fill={paint} />
      <path
        d="M-3.7-1.4q3.5-2 7 -.6M-4 1.2q4-1.5 8 .2M-2.6 3q2.6-.8 5.2 0"
        fill="none"
        stroke="#000"
        strokeWidth="0.3"
        opacity="0.16"
      />
      <text
        y="2"
        fill={ink}
        fontFamily="var(--sans)"
        fontSize={Math.min(letter.length > 1 ? 5.8 : 6.4, 7.2 / breadthOf(letter))}
        fontWeight="800"
        textAnchor="middle"
      >
        {letter}
      </text>
    </>
  );
}

/** A suspect's counter in a line of text. */
export function Token({
  suspect,
  size = '1.75em',
}: {
  readonly suspect: Suspect;
  readonly size?: string;
}): ReactNode {
  return (
    <svg
      viewBox="-6.2 -5.8 12.4 12.4"
      style={{ width: size, height: size, flex: 'none' }}
      aria-hidden="true"
    >
      <Counter suspect={suspect} />
    </svg>
  );
}
