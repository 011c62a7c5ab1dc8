import {
  isRoom,
  isSuspect,
  type Card,
  type Room,
  type Suspect,
  type Weapon,
} from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { Balloon, Bunting, CakeDrawing, CARRIERS } from './cake';
import {
  CREAM,
  GUNMETAL,
  OBJECT_COLOURS,
  ROOM_COLOURS,
  ROPE_WHITE,
  STEEL,
  SUSPECT_COLOURS,
} from './colours';
import * as drawn from './drawings';
import { Monogram } from './monogram';
import { PlainHead } from './plain-head';
import { Portrait } from './portrait';
import { useTheme } from './theme';

const DRAWINGS: Readonly<Record<Weapon | Room, string>> = {
  candlestick: drawn.CANDLE_HOLDER,
  knife: drawn.BOWIE_KNIFE,
  'lead-pipe': drawn.LEAD_PIPE,
  revolver: drawn.REVOLVER,
  rope: drawn.ROPE_COIL,
  wrench: drawn.SPANNER,
  study: drawn.QUILL_INK,
  hall: drawn.STAIRS,
  lounge: drawn.SOFA,
  'dining-room': drawn.HOT_MEAL,
  kitchen: drawn.COOKING_POT,
  ballroom: drawn.GRAND_PIANO,
  conservatory: drawn.GREENHOUSE,
  'billiard-room': drawn.EIGHT_BALL,
  library: drawn.BOOKSHELF,
};

/** A card's picture in the theme, on a grid of 100. */
export function Picture({ card }: { readonly card: Card }): ReactNode {
  if (isSuspect(card)) return <SuspectPicture suspect={card} />;
  return isRoom(card) ? <RoomPicture room={card} /> : <WeaponPicture weapon={card} />;
}

function SuspectPicture({ suspect }: { readonly suspect: Suspect }): ReactNode {
  const { theme, names, printed } = useTheme();
  const { paint, ink } = SUSPECT_COLOURS[suspect];
  if (names[suspect] === undefined) {
    return (
      <>
        <Portrait suspect={printed?.[suspect]?.newcomer ? 'orchid' : suspect} />
        {theme === 'cake' && <Balloon suspect={suspect} />}
      </>
    );
  }
  return (
    <>
      <rect width="100" height="100" fill="#d9c9a3" />
      <rect width="100" height="100" fill={paint} fillOpacity=".25" />
      <path
        d="M12 101c0-30 16-42 38-42s38 12 38 42z"
        fill={paint}
        stroke="#4a2c12"
        strokeWidth="1.5"
      />
      <g transform="translate(5 0) scale(.9)">
        <PlainHead suspect={suspect} />
      </g>
      <Monogram card={suspect} x={50} y={83} side={30} fill={ink} />
    </>
  );
}

function RoomPicture({ room }: { readonly room: Room }): ReactNode {
  const { theme, names } = useTheme();
  return (
    <>
      <rect width="100" height="100" fill={ROOM_COLOURS[room]} />
      <path d="M10 100V46a40 40 0 0 1 80 0v54z" fillOpacity=".3" />
      {names[room] === undefined ? (
        <path d={DRAWINGS[room]} fill={CREAM} transform="translate(19 27) scale(.121)" />
      ) : (
        <Monogram card={room} x={50} y={57} side={54} fill={CREAM} />
      )}
      {theme === 'cake' && <Bunting />}
    </>
  );
}

function WeaponPicture({ weapon }: { readonly weapon: Weapon }): ReactNode {
  return (
    <>
      <rect width="100" height="100" fill={useGround(weapon)} />
      <circle cx="50" cy="50" r="44" fill="#fff" fillOpacity=".09" />
      <g transform="translate(13 13) scale(.145)">
        <Emblem weapon={weapon} />
      </g>
    </>
  );
}

/** A weapon as it lies on the board, round the emblems' grid of 512. */
export function WeaponTile({ weapon }: { readonly weapon: Weapon }): ReactNode {
  return (
    <>
      <rect
        x="-50"
        y="-50"
        width="612"
        height="612"
        rx="111"
        fill={useGround(weapon)}
        stroke="#aab3bc"
        strokeWidth="28"
      />
      <Emblem weapon={weapon} />
    </>
  );
}

function useGround(weapon: Weapon): string {
  const { theme, names } = useTheme();
  return theme === 'cake' || names[weapon] !== undefined ? OBJECT_COLOURS[weapon] : GUNMETAL;
}

/** On a grid of 512. */
function Emblem({ weapon }: { readonly weapon: Weapon }): ReactNode {
  const { theme, names } = useTheme();
  if (theme === 'cake') return <CakeDrawing name={CARRIERS[weapon]} fill={CREAM} />;
  if (names[weapon] !== undefined)
    return <Monogram card={weapon} x={256} y={256} side={420} fill={CREAM} />;
  return <path d={DRAWINGS[weapon]} fill={weapon === 'rope' ? ROPE_WHITE : STEEL} />;
}
