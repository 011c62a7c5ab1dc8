import type { ReactNode } from 'react';

const RAYS = [-80, -60, -40, -20, 0, 20, 40, 60, 80];

/** The lid of a game's box, with its drawing on a ground of 160 × 88. */
export function Lid({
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
