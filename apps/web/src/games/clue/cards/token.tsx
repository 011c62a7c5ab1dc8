import type { Suspect } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { CREAM, SUSPECT_COLOURS } from './colours';
import { PlainHead } from './plain-head';
import { Head } from './portrait';
import { useTheme } from './theme';

const EDGE = '#2a1a0b';
const OUTLINE =
  'M35.8 66.5a29 29 0 1 1 28.4 0q3 13 18 18.7v7.7q-32.2 11.6-64.4 0v-7.7q15-5.7 18-18.7z';

/** A painted pawn with its suspect's face, on the portraits' grid of 100. */
export function Pawn({ suspect }: { readonly suspect: Suspect }): ReactNode {
  const renamed = useTheme().names[suspect] !== undefined;
  const { paint } = SUSPECT_COLOURS[suspect];
  return (
    <>
      {/* A pale rim, so that it stands out on baize and on a floor of its own colour. */}
      <path d={OUTLINE} fill={CREAM} stroke={CREAM} strokeWidth="9" strokeLinejoin="round" />
      <path d={OUTLINE} fill={paint} stroke={EDGE} strokeWidth="2.6" strokeLinejoin="round" />
      {renamed ? <PlainHead suspect={suspect} /> : <Head suspect={suspect} />}
    </>
  );
}

/** A suspect's pawn in a line of text. */
export function Token({
  suspect,
  size = '1.75em',
}: {
  readonly suspect: Suspect;
  readonly size?: string;
}): ReactNode {
  return (
    <svg
      viewBox="-1.6 1.3 103.2 103.2"
      style={{ width: size, height: size, flex: 'none' }}
      aria-hidden="true"
    >
      <Pawn suspect={suspect} />
    </svg>
  );
}
