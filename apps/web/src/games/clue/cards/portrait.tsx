import type { Suspect } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { SUSPECT_COLOURS } from './colours';

const INK = '#241d14';
const BRASS = '#d2ad5f';
const LINEN = '#fffdf5';

/** Dr. Orchid takes Mrs. White's place in some boxes. */
type Sitter = Suspect | 'orchid';
const PAINTS = { ...SUSPECT_COLOURS, orchid: { paint: '#d0569b' } };

interface Likeness {
  readonly backdrop: string;
  readonly skin: string;
  /** Hair that falls behind the face. */
  readonly behind?: ReactNode;
  readonly front: ReactNode;
  /** Below the chin, which a pawn goes without. */
  readonly attire: ReactNode;
}

const LIKENESSES: Readonly<Record<Sitter, Likeness>> = {
  scarlet: {
    backdrop: '#efb9ae',
    skin: '#f3d2b3',
    behind: <path d="M27 62c-3-28 4-45 23-45s26 17 23 45c-8 6-38 6-46 0z" fill={INK} />,
    front: (
      <>
        <path d="M32 41c0-14 7-19 18-19s18 5 18 19z" fill={INK} />
        <path d="M29 33q21-7 42 0v4q-21-7-42 0z" fill="#c62435" />
        <path d="M67 34c-3-14 3-24 14-28 2 12-4 23-14 28z" fill="#c62435" />
        <circle cx="67" cy="34" r="3" fill={BRASS} />
        <path d="M44 59q3-4 6-2 3-2 6 2-6 5-12 0z" fill="#c62435" />
      </>
    ),
    attire: (
      <path
        d="M39 76q11 20 22 0"
        fill="none"
        stroke={LINEN}
        strokeWidth="3"
        strokeDasharray="0 4"
      />
    ),
  },
  mustard: {
    backdrop: '#f4e2a4',
    skin: '#e6b48c',
    front: (
      <>
        <path d="M31 35c0-26 38-26 38 0l9 6q-28-7-56 0z" fill="#c79a1c" />
        <path d="M31 31q19-5 38 0v4q-19-5-38 0z" fill="#6b4a1c" />
        <path d="M50 55c-7-4-10 4-19-1 2 10 14 10 19 5 5 5 17 5 19-5-9 5-12-3-19 1z" fill={LINEN} />
        <path d="M62 46a5 5 0 1 0 0 .1q7 16 4 36" fill="none" stroke="#765718" strokeWidth="1.2" />
      </>
    ),
    attire: (
      <>
        <path d="M18 84l14-6M82 84l-14-6M50 82v18" stroke="#765718" strokeWidth="3" />
        <path d="M30 89h4v6h-4zM36 89h4v6h-4z" fill="#8e2233" />
      </>
    ),
  },
  white: {
    backdrop: '#a9b4bc',
    skin: '#efcdb4',
    behind: <path d="M30 52c-7-20 4-29 11-31-3-15 21-15 18 0 7 2 18 11 11 31z" fill="#e4e4e6" />,
    front: (
      <>
        <path
          d="M32 46c-1-16 7-21 18-21s19 5 18 21c-7-3-14-7-18-13-4 6-11 10-18 13z"
          fill="#e4e4e6"
        />
        <path
          d="M32 27q18-14 36 0"
          fill="none"
          stroke="#fff"
          strokeWidth="7"
          strokeDasharray="0 5.5"
        />
        <path d="M45 59q5 2 10 0" fill="none" stroke="#a0484c" strokeWidth="2" />
      </>
    ),
    attire: (
      <>
        <path d="M41 71l9 7 9-7 6 11-15-2-15 2z" fill="#d5d8dc" />
        <circle cx="50" cy="81" r="3.5" fill={INK} stroke={BRASS} strokeWidth="1.2" />
      </>
    ),
  },
  orchid: {
    backdrop: '#f3cfe2',
    skin: '#e8c39e',
    behind: <path d="M29 76c-4-36 0-57 21-57s25 21 21 57z" fill={INK} />,
    front: (
      <>
        <path d="M32 45c-1-16 7-22 18-22s19 6 18 20c-7-2-11-6-13-11-5 7-13 11-23 13z" fill={INK} />
        <path d="M32 22v.1M38 27v.1M36 34v.1M28 34v.1M26 27v.1" stroke="#f08cc3" strokeWidth="7" />
        <circle cx="32" cy="29" r="2.5" fill={BRASS} />
        <path d="M45 59q5-3 10 0-5 4-10 0z" fill="#a82a6c" />
      </>
    ),
    attire: <path d="M41 73l9 27-18-16zM59 73l-9 27 18-16z" fill={LINEN} />,
  },
  green: {
    backdrop: '#b7d8b4',
    skin: '#b98259',
    front: (
      <>
        <path d="M32 33c0-27 36-27 36 0q7 1 9-2 0 8-27 8t-27-8q2 3 9 2z" fill="#17502e" />
        <path d="M32 29h36v4H32z" fill={INK} />
        <path d="M42 57q4-4 8-2 4-2 8 2z" fill={INK} />
        <path d="M46 61q5 2 9-1" fill="none" stroke="#5d2f22" strokeWidth="1.4" />
      </>
    ),
    attire: (
      <>
        <path d="M40 73l10 27 10-27-10 4z" fill={LINEN} />
        <path d="M47 77h6l-1 5 2 10-4 8-4-8 2-10z" fill={INK} />
      </>
    ),
  },
  peacock: {
    backdrop: '#b2d0ea',
    skin: '#dba882',
    behind: <path d="M30 38c-7 12-4 24 6 25h28c10-1 13-13 6-25z" fill="#6d3a20" />,
    front: (
      <>
        <path d="M35 30C20 27 14 16 16 5c13 2 21 11 19 25z" fill="#14877f" />
        <circle cx="23" cy="14" r="3.5" fill="#153f7a" stroke={BRASS} strokeWidth="1.5" />
        <path d="M30 37c-2-26 40-28 40-2l7 10q-25-11-53-3z" fill="#1c64b8" />
        <path d="M30 32q20-6 40 0v4q-20-6-40 1z" fill="#153f7a" />
        <path d="M45 59q5-3 10 0-5 4-10 0z" fill="#96283a" />
        <path d="M33 55v1M67 55v1" stroke={BRASS} strokeWidth="4" />
      </>
    ),
    attire: (
      <path
        d="M25 84q8-12 16-6l9 14 9-14q8-6 16 6"
        fill="none"
        stroke="#dfe9f2"
        strokeWidth="10"
        strokeDasharray="0 6"
      />
    ),
  },
  plum: {
    backdrop: '#d6bde2',
    skin: '#8f5f41',
    behind: (
      <path d="M33 52l-10-3 5-5-8-6 8-2-4-8 14 1h24l14-1-4 8 8 2-8 6 5 5-10 3z" fill="#d9d6d2" />
    ),
    front: (
      <>
        <path
          d="M48 46a5.5 5.5 0 1 0 0 .1h4a5.5 5.5 0 1 0 0-.1"
          fill="#ffffff40"
          stroke={INK}
          strokeWidth="1.6"
        />
        <path d="M41 58q9-6 18 0l-3 9-6 6-6-6z" fill="#d9d6d2" />
        <path d="M46 60h8" stroke="#5d2f22" strokeWidth="1.5" />
      </>
    ),
    attire: (
      <>
        <path d="M40 74l10 24 10-24-10 3z" fill={LINEN} />
        <path d="M41 76l18 9v-9l-18 9z" fill="#4b1c60" />
      </>
    ),
  },
};

/** A suspect's head and shoulders, on a grid of 100. */
export function Portrait({ suspect }: { readonly suspect: Sitter }): ReactNode {
  const { backdrop, skin, attire } = LIKENESSES[suspect];
  return (
    <g strokeLinecap="round">
      <rect width="100" height="100" fill={backdrop} />
      <path
        d="M50 100L0 10V0h12zM50 100L36 0h28zM50 100L88 0h12v10zM50 100L0 70V45zM50 100l50-55v25z"
        fill="#fff"
        fillOpacity=".22"
      />
      <path d="M12 100c1-19 14-23 29-27h18c15 4 28 8 29 27z" fill={PAINTS[suspect].paint} />
      <path d="M43 60h14v13q-7 9-14 0z" fill={skin} />
      <path d="M43 62h14v6q-7 5-14 0z" fillOpacity=".15" />
      {attire}
      <Head suspect={suspect} />
    </g>
  );
}

/** The head alone, on the same grid. */
export function Head({ suspect }: { readonly suspect: Sitter }): ReactNode {
  const { skin, behind, front } = LIKENESSES[suspect];
  return (
    <g strokeLinecap="round">
      {behind}
      <ellipse cx="50" cy="46" rx="17" ry="21" fill={skin} />
      <path d="M43 45.5v1M57 45.5v1" stroke={INK} strokeWidth="3" />
      <path d="M50 48l-2 5h3" fill="none" stroke={INK} strokeOpacity=".35" />
      {front}
    </g>
  );
}
