import type { ReactNode } from 'react';
import { Lid } from '@/kit/lid';

function Slip({ price, angle }: { readonly price: number; readonly angle: number }): ReactNode {
  return (
    <g transform={`rotate(${angle} 80 122)`}>
      <rect x="63" y="12" width="37" height="52" rx="2" opacity=".3" />
      <rect x="62" y="10" width="36" height="52" rx="2" fill="var(--cream)" />
      <path d="M62 12v16l18 8 18-8V12q0-2-2-2H64q-2 0-2 2" fill="var(--cream-shade)" />
      <path
        d="M62 28l18 8 18-8M70 50h20M73 55h14"
        fill="none"
        stroke="var(--brass-dark)"
        strokeWidth=".7"
      />
      <circle cx="80" cy="35" r="7.5" fill="var(--claret)" />
      <text x="80" y="38.5" textAnchor="middle" fontSize="10" fontWeight="700" fill="var(--cream)">
        {price}
      </text>
    </g>
  );
}

function Coins({ x, count }: { readonly x: number; readonly count: number }): ReactNode {
  return Array.from({ length: count }, (_, index) => (
    <g
      key={index}
      transform={`translate(${x} ${78 - index * 3.5})`}
      stroke="var(--brass-dark)"
      strokeWidth=".6"
    >
      <path d="M-11 0v3a11 4 0 0 0 22 0V0" fill="var(--brass)" />
      <ellipse rx="11" ry="4" fill="var(--brass-light)" />
      <ellipse rx="7" ry="2.2" fill="none" />
    </g>
  ));
}

export function DividendLid(): ReactNode {
  return (
    <Lid ground="#16324a">
      <Slip price={1} angle={-24} />
      <Slip price={3} angle={24} />
      <Slip price={2} angle={0} />
      <Coins x={57} count={2} />
      <Coins x={103} count={3} />
      <Coins x={80} count={5} />
    </Lid>
  );
}
