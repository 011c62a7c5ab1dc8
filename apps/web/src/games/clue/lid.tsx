import type { ReactNode } from 'react';
import { Lid } from '@/kit/lid';

const WINDOWS = [27, 39, 51, 104, 116, 128].flatMap((x) => [
  { x, y: 54 },
  { x, y: 70 },
]);
const LIT = [0, 3, 4, 7, 10];

export function ClueLid(): ReactNode {
  return (
    <Lid ground="#5d1622">
      <circle cx="80" cy="40" r="33" fill="var(--brass-light)" />
      <path
        fill="#160d0c"
        d="M0 88v-4h20V49h-3l9-13h5v-9h6v9h25v-6h-3L80 11l21 19h-3v6h25v-9h6v9h5l9 13h-3v35h20v4z"
      />
      {WINDOWS.map(({ x, y }, index) => (
        <path
          key={index}
          d={`M${x} ${y + 9}v-6.5a2.5 2.5 0 0 1 5 0v6.5z`}
          fill={LIT.includes(index) ? 'var(--brass-light)' : '#46302a'}
        />
      ))}
      <circle cx="80" cy="28" r="3.5" fill="var(--brass)" />
      <path d="M68 88V56a12 12 0 0 1 24 0v32z" fill="var(--cream)" />
      <path
        fill="#160d0c"
        d="M77 53h6v5h2.5v1.5H83a3.2 3.2 0 0 1-1 4.5l3.5 2 1.5 15h-3.5l-.5 7h-2l-1-7-1 7h-2l-.5-7H73l1.5-15 3.5-2a3.2 3.2 0 0 1-1-4.5h-2.5V58H77z"
      />
    </Lid>
  );
}
