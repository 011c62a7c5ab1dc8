import {
  DOORS,
  passageFrom,
  ROOMS,
  STARTS,
  SUSPECTS,
  type Room,
  type Suspect,
} from '@parlour/clue/rules';
import { BOARD } from '@words/clue';
import { memo, useId, type ReactNode } from 'react';
import { useText } from '@/kit/language';
import { CakeDrawing } from '../cards/cake';
import { CREAM, ROOM_COLOURS, SUSPECT_COLOURS } from '../cards/colours';
import { useTheme } from '../cards/theme';
import styles from './board.module.css';
import { Furniture } from './furniture';
import { Label } from './label';
import {
  centreOf,
  corridorTiles,
  FURNISHING,
  OUTLINES,
  placed,
  VIEW_BOX,
  WHOLE_BOARD,
  type Placed,
  type Point,
} from './layout';

const WALL = '#24150a';
const BRASS = '#d2ad5f';
const TILES = [corridorTiles(0), corridorTiles(1)];

const FLOORS = {
  planks: (
    <path
      d="M0 0h10M0 2.5h10M0 5h10M0 7.5h10M2 0v2.5M7 2.5v2.5M4 5v2.5M9 7.5v2.5"
      stroke="#000"
      strokeWidth="0.25"
      opacity="0.22"
    />
  ),
  diamonds: <path d="M5 0l5 5-5 5-5-5z" fill="#fff" opacity="0.13" />,
  tiles: <path d="M0 0h5v10h5V5H0z" fill="#fff" opacity="0.2" />,
};

const FLOOR_OF: Readonly<Record<Room, keyof typeof FLOORS>> = {
  study: 'planks',
  hall: 'diamonds',
  lounge: 'planks',
  'dining-room': 'planks',
  kitchen: 'tiles',
  ballroom: 'diamonds',
  conservatory: 'diamonds',
  'billiard-room': 'planks',
  library: 'planks',
};

const STAIRS: Readonly<Partial<Record<Room, Point>>> = {
  study: [6, 6],
  lounge: [234, 54],
  kitchen: [186, 234],
  conservatory: [6, 234],
};

/** Each start is named on the rim, clear of the pawn that stands on it. */
const START_NAMES: Readonly<Record<Suspect, { transform: string; textAnchor: 'start' | 'end' }>> = {
  scarlet: { transform: 'translate(172 -1.3)', textAnchor: 'start' },
  mustard: { transform: 'translate(241.3 83) rotate(90)', textAnchor: 'start' },
  white: { transform: 'translate(152 253.7)', textAnchor: 'start' },
  green: { transform: 'translate(88 253.7)', textAnchor: 'end' },
  peacock: { transform: 'translate(-1.3 177) rotate(-90)', textAnchor: 'start' },
  plum: { transform: 'translate(-1.3 63) rotate(-90)', textAnchor: 'end' },
};

/** What the narrowest room leaves for its name, and the rim between two starts for each of theirs. */
const NAME_WIDTHS = { room: 56, start: 44 };

/**
 * All that never moves. It takes no props, so no patch draws it again. Few of its shapes have a
 * `transform` or an `opacity`, since Chromium goes through each that does whenever the page changes.
 */
export const Mansion = memo(function Mansion(): ReactNode {
  const { names } = useTheme();
  const id = useId();
  const { left, top, width, height } = WHOLE_BOARD;
  return (
    <svg className={styles.mansion} viewBox={VIEW_BOX} aria-hidden="true" data-mansion>
      <defs>
        {Object.entries(FLOORS).map(([floor, drawing]) => (
          <pattern key={floor} id={id + floor} width="10" height="10" patternUnits="userSpaceOnUse">
            {drawing}
          </pattern>
        ))}
      </defs>
      <rect
        x={left + 0.3}
        y={top + 0.3}
        width={width - 0.6}
        height={height - 0.6}
        rx="4"
        fill={WALL}
        stroke={BRASS}
        strokeWidth="0.6"
      />
      <g stroke="#a58f62" strokeWidth="0.35" data-floor>
        <path d={TILES[0]} fill="#efe3c4" />
        <path d={TILES[1]} fill="#e2d2aa" />
      </g>
      {ROOMS.map((room) => (
        <g key={room}>
          <path d={OUTLINES[room]} fill={ROOM_COLOURS[room]} />
          {names[room] === undefined && (
            <path d={OUTLINES[room]} fill={`url(#${id}${FLOOR_OF[room]})`} />
          )}
        </g>
      ))}
      <Furniture />
      <path d={Object.values(OUTLINES).join('')} fill="none" stroke={WALL} strokeWidth="1.8" />
      <Doorways />
      <Centre />
      {ROOMS.map((room) => (
        <g key={room}>
          <Passage from={room} />
          <Label
            card={room}
            className={styles.roomName}
            transform={`translate(${FURNISHING[room].name.join()})`}
            size={8.2}
            width={NAME_WIDTHS.room}
            tall
          />
        </g>
      ))}
      {SUSPECTS.map((suspect) => (
        <g key={suspect}>
          <path
            d={`M${centreOf(STARTS[suspect]).join()}m0-4l4 4-4 4-4-4z`}
            fill={SUSPECT_COLOURS[suspect].paint}
            stroke={WALL}
            strokeWidth="0.4"
          />
          <Label
            card={suspect}
            className={styles.startName}
            {...START_NAMES[suspect]}
            size={3.8}
            width={NAME_WIDTHS.start}
          />
        </g>
      ))}
    </svg>
  );
});

function Doorways(): ReactNode {
  const doors = DOORS.map(({ square, inside }) => {
    const [[x, y], [insideX, insideY]] = [centreOf(square), centreOf(inside)];
    return placed([x, y], (Math.atan2(insideY - y, insideX - x) * 180) / Math.PI);
  });
  const all = (draw: (to: Placed) => string): string => doors.map(draw).join('');
  const mats = all((to) => `M${to(3.9, -4)} ${to(6, -4)}A4 4 0 0 1 ${to(6, 4)}L${to(3.9, 4)}z`);
  const arrows = all((to) => `M${to(5.2, -2)} ${to(7.6, 0)} ${to(5.2, 2)}`);
  const posts = all((to) => `M${to(3.6, -4.4)} ${to(6.4, -4.4)}M${to(3.6, 4.4)} ${to(6.4, 4.4)}`);
  return (
    <>
      <path d={mats} fill="#efe3c4" />
      <path d={arrows} fill="none" stroke="#765718" strokeWidth="0.9" />
      <path d={posts} stroke={BRASS} strokeWidth="1.3" />
    </>
  );
}

/** Steps going down, in the colour of the room that they lead to. */
function Passage({ from }: { readonly from: Room }): ReactNode {
  const [to, stairs] = [passageFrom(from), STAIRS[from]];
  if (!to || !stairs) return null;
  const [x, y] = FURNISHING[to].tokens;
  const towards = (Math.atan2(y - stairs[1], x - stairs[0]) * 180) / Math.PI;
  return (
    <g transform={`translate(${stairs.join()})`}>
      <rect
        x="-4.8"
        y="-4.8"
        width="9.6"
        height="9.6"
        fill="#0d0905"
        stroke={BRASS}
        strokeWidth="0.6"
      />
      <path
        d="M-4.2-3.2h8.4M-3.6-1h7.2M-3 1.2h6M-2.4 3.2h4.8"
        stroke={ROOM_COLOURS[to]}
        strokeWidth="1.4"
        strokeOpacity="0.75"
      />
      <path
        transform={`rotate(${towards})`}
        d="M-3.2 0h6M.5-2.3L3 0 .5 2.3"
        fill="none"
        stroke="#fff"
        strokeWidth="1.1"
      />
    </g>
  );
}

function Centre(): ReactNode {
  const t = useText(BOARD);
  const { theme } = useTheme();
  const cake = theme === 'cake';
  return (
    <g transform="translate(115 115)">
      <rect x="-25" y="-35" width="50" height="70" fill="#0f3325" stroke={WALL} strokeWidth="1.8" />
      <rect x="-22" y="-32" width="44" height="64" fill="none" stroke={BRASS} strokeWidth="0.5" />
      {cake ? (
        <CakeDrawing name="STAIRS_CAKE" fill={CREAM} transform="translate(-17 -30) scale(.066)" />
      ) : (
        <path d="M-17-27l34 54M17-27l-34 54" stroke={BRASS} strokeWidth="5" />
      )}
      <g transform={`translate(0 ${cake ? 17 : 0}) rotate(-8)`}>
        <rect x="-16" y="-9.5" width="33" height="22" rx="1" fillOpacity="0.4" />
        <rect x="-16.5" y="-11" width="33" height="22" rx="1" fill="#ead3a0" />
        <path d="M-16-10.5L0 0l16-10.5" fill="#dcc084" stroke="#9c7c3c" strokeWidth="0.4" />
        <circle cy="-0.5" r="3.2" fill="#8e2233" />
        <circle cy="-0.5" r="1.9" fill="none" stroke="#c9566a" strokeWidth="0.4" />
        <text className={styles.envelopeName} y="8.2">
          {t('envelope', { theme })}
        </text>
      </g>
    </g>
  );
}
