import type { ReactNode } from 'react';

const RAYS = [-80, -60, -40, -20, 0, 20, 40, 60, 80];

function Lid({
  ground,
  children,
}: {
  readonly ground: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <svg viewBox="0 0 160 88" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <rect width="160" height="88" fill={ground} />
      {RAYS.map((angle) => (
        <path
          key={angle}
          d="M80 92L69-30h22z"
          fill="var(--brass)"
          opacity=".13"
          transform={`rotate(${angle} 80 92)`}
        />
      ))}
      {children}
    </svg>
  );
}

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
