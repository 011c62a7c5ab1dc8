import type { Suspect, Weapon } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { useFetched } from '@/kit/use-fetched';
import { SUSPECT_COLOURS } from './colours';

type Drawings = typeof import('./cake-drawings');

export const CARRIERS: Readonly<Record<Weapon, keyof Drawings>> = {
  candlestick: 'BASKET',
  knife: 'WHEELBARROW',
  'lead-pipe': 'LIGHT_BACKPACK',
  revolver: 'TOP_HAT',
  rope: 'BEACH_BUCKET',
  wrench: 'SUITCASE',
};

const fetched = new Map<string, Drawings>();
const loadDrawings = (): Promise<Drawings> => import('./cake-drawings');

interface CakeDrawingProps {
  readonly name: keyof Drawings;
  readonly fill: string;
  readonly transform?: string;
}

/** Only a game about the cake fetches these. A card's name stands alone until they come. */
export function CakeDrawing({ name, ...paint }: CakeDrawingProps): ReactNode {
  const drawings = useFetched(fetched, 'cake', loadDrawings).value;
  return drawings && <path d={drawings[name]} data-drawing={name} {...paint} />;
}

const FLAGS = ['#e2566b', '#f2c14e', '#4aa3c7', '#69b578', '#b07cc6'];

/** Strung across the top of a card's picture. */
export function Bunting(): ReactNode {
  return FLAGS.map((fill, index) => (
    <path key={fill} d={`M${index * 20} 0h20l-10 ${15 - Math.abs(index - 2) * 2}z`} fill={fill} />
  ));
}

/** A guest's balloon, beside their portrait. */
export function Balloon({ suspect }: { readonly suspect: Suspect }): ReactNode {
  return (
    <g transform="translate(87 44) rotate(8)">
      <path d="M0 12q-4 12 0 22t-1 24" fill="none" stroke="#241d14" strokeWidth="0.8" />
      <path
        d="M0 11C-13 5-12-12 0-12S13 5 0 11l2 3h-4z"
        fill={SUSPECT_COLOURS[suspect].paint}
        stroke="#fff"
      />
      <path d="M-5-3q0-4 4-5" fill="none" stroke="#fff" strokeWidth="1.5" strokeOpacity=".7" />
    </g>
  );
}
