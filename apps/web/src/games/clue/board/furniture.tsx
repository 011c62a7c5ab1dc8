import type { Room } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { useTheme } from '../cards/theme';
import { placed } from './layout';

const WALNUT = '#4b2c16';
const OAK = '#b98a52';
const BRASS = '#e2c47c';
const LINEN = '#f7efdc';
const CLARET = '#8e2233';
const BOOKS = ['#a8323f', '#dcb968', '#3f8a62', '#ead9b5'];

interface At {
  readonly x: number;
  readonly y: number;
  readonly turn?: number;
}

function at({ x, y, turn = 0 }: At): string {
  return `translate(${x} ${y}) rotate(${turn})`;
}

function Rug({
  x,
  y,
  width,
  height,
  fill,
}: At & { width: number; height: number; fill: string }): ReactNode {
  return (
    <>
      <rect x={x} y={y} width={width} height={height} rx="0.8" fill={fill} stroke="none" />
      <rect
        x={x + 1.6}
        y={y + 1.6}
        width={width - 3.2}
        height={height - 3.2}
        fill="none"
        stroke={BRASS}
        strokeDasharray="1.4 0.7"
        strokeOpacity="0.75"
      />
    </>
  );
}

/** An armchair, or a sofa if it has more seats. Unturned, it faces down. */
function Seat({ fill, seats = 1, ...place }: At & { fill: string; seats?: number }): ReactNode {
  const width = seats * 5;
  return (
    <g transform={at(place)} fill={fill}>
      <rect x={-width / 2 - 1.6} y="-3.6" width={width + 3.2} height="7" rx="2" />
      {Array.from({ length: seats }, (_, seat) => (
        <rect key={seat} x={seat * 5 - width / 2} y="-1.6" width="5" height="5.4" rx="1" />
      ))}
    </g>
  );
}

function Shelf({ length, ...place }: At & { length: number }): ReactNode {
  return (
    <g transform={at(place)}>
      <rect width={length} height="4.6" fill={WALNUT} />
      {BOOKS.map((colour, book) => (
        <path
          key={colour}
          d={`M${0.8 + book * 1.4} 2.2H${length - 0.8}`}
          stroke={colour}
          strokeWidth={3.2 - (book % 3) * 0.4}
          strokeDasharray="1.1 4.5"
        />
      ))}
    </g>
  );
}

function Palm({ x, y, turn = 0, size = 1 }: At & { size?: number }): ReactNode {
  const leaf = (angle: number): string => {
    const to = placed([x, y], turn + angle, size);
    return `M${x} ${y}Q${to(2.4, -2.6)} ${to(0, -5.6)} ${to(-2.4, -2.6)} ${x} ${y}`;
  };
  return (
    <>
      <circle cx={x} cy={y} r={2.6 * size} fill="#b4602f" />
      <path d={[0, 103, 206, 309].map(leaf).join('')} fill="#1d5c33" />
      <path d={[51, 154, 257].map(leaf).join('')} fill="#2f7a3f" />
    </>
  );
}

function Hearth(place: At): ReactNode {
  return (
    <g transform={at(place)}>
      <rect x="-9" width="18" height="5" fill="#d9d2c0" />
      <rect x="-5.5" y="1" width="11" height="4" fill="#241d14" />
      <path d="M-3.5 5l1-2.6 1.3 1.2L0 1.5l1.2 2.1 1.3-1.2 1 2.6z" fill="#f59b2d" stroke="none" />
    </g>
  );
}

const CHAIRS = [184, 196, 208, 220];
const BALLS = [
  [40, 147, CLARET],
  [42.2, 145.7, '#e9b820'],
  [42.2, 148.3, '#241d14'],
  [44.4, 147, CLARET],
  [18, 149, LINEN],
] as const;

/** A room with an own name is left bare: a billiard table would contradict a nursery. */
function Furnished({
  room,
  children,
}: {
  readonly room: Room;
  readonly children: ReactNode;
}): ReactNode {
  return useTheme().names[room] === undefined && <g data-room={room}>{children}</g>;
}

/** What makes each room look like its name, seen from above. */
export function Furniture(): ReactNode {
  return (
    <g stroke="#1c120880" strokeWidth="0.4">
      <Furnished room="study">
        <Rug x={24} y={16} width={34} height={20} fill="#5d2a26" />
        <Shelf x={14} y={1} length={44} />
        <Seat x={6} y={26} turn={-90} fill="#2f6047" />
        <rect x="10.5" y="16" width="11" height="20" rx="0.8" fill={WALNUT} />
        <rect x="12" y="21" width="7" height="10" fill="#2f6047" />
        <path d="M13.5 23.5l4-.6.7 5-4 .6z" fill={LINEN} />
        <circle cx="18" cy="18.5" r="1.8" fill={BRASS} />
        <circle cx="64" cy="16" r="3.4" fill="#7fb0c9" stroke={BRASS} strokeWidth="0.8" />
        <path d="M62 14.5l2.5-.8.5 2 1.3 1.5-2 1.5-.8-2z" fill="#3f8a62" stroke="none" />
      </Furnished>
      <Furnished room="hall">
        <path d="M96 1h48v12l-10 6h-28l-10-6z" fill="#ead9b5" />
        <path d="M96 4h48M96 7h48M96 10h48M96 13h48M101 16h38" />
        <Rug x={110} y={1} width={20} height={66} fill={CLARET} />
        <path d="M110 4h20M110 7h20M110 10h20M110 13h20M110 16h20M110 19h20" stroke={BRASS} />
        <path d="M96 1v12l10 6M144 1v12l-10 6" fill="none" stroke={WALNUT} strokeWidth="1.4" />
        <rect x="143" y="34" width="6" height="9" fill={WALNUT} />
        <circle cx="146" cy="38.5" r="2.2" fill={LINEN} />
        <Palm x={97} y={63} />
        <Palm x={143} y={63} turn={20} />
      </Furnished>
      <Furnished room="lounge">
        <Hearth x={208} y={1} />
        <Rug x={187} y={21} width={38} height={24} fill="#8a3a24" />
        <Seat x={182} y={31} turn={-90} seats={3} fill="#e8cf9c" />
        <Seat x={231} y={31} turn={90} seats={3} fill="#e8cf9c" />
        <ellipse cx="206" cy="32" rx="8" ry="4.5" fill={WALNUT} />
        <Seat x={188} y={8} turn={-35} fill={CLARET} />
        <Seat x={227} y={8} turn={35} fill={CLARET} />
        <circle cx="180" cy="17" r="2.6" fill="#ffe9a8" />
      </Furnished>
      <Furnished room="dining-room">
        <Rug x={170} y={106} width={64} height={32} fill="#2d4c70" />
        {CHAIRS.map((x) => (
          <path key={x} d={`M${x - 3} 110h6v24h-6z`} fill={CLARET} />
        ))}
        <path d="M173 119h58v6h-58z" fill={CLARET} />
        <rect x="177" y="113.5" width="50" height="17" rx="5" fill={WALNUT} />
        <rect x="180" y="120" width="44" height="4" fill={LINEN} />
        {CHAIRS.flatMap((x) =>
          [116.6, 127.4].map((y) => <circle key={`${x} ${y}`} cx={x} cy={y} r="2" fill="#fff" />),
        )}
        <rect x="200" y="153.5" width="30" height="5.5" fill={WALNUT} />
        <path
          d="M206 156.2h20"
          stroke="#c9d1d9"
          strokeWidth="3.2"
          strokeLinecap="round"
          strokeDasharray="0 6"
        />
      </Furnished>
      <Furnished room="kitchen">
        <path d="M232 191h7v48h-42v-7h35z" fill="#e4e0d4" />
        <rect x="203" y="181" width="20" height="9" fill="#2b3138" />
        <path
          d="M207 185.5h13"
          stroke="#d2803c"
          strokeWidth="4.4"
          strokeLinecap="round"
          strokeDasharray="0 6"
        />
        <rect x="233" y="205" width="5" height="11" rx="1.5" fill="#8fb4c6" />
        <rect x="194" y="205" width="29" height="12" rx="0.8" fill={OAK} />
        <path d="M194 209h29M194 213h29" strokeOpacity="0.5" />
        <ellipse cx="199" cy="211" rx="3" ry="1.8" fill="#e8cf9c" />
        <path
          d="M206 235.5h20"
          stroke="#d2803c"
          strokeWidth="3.6"
          strokeLinecap="round"
          strokeDasharray="0 7"
        />
      </Furnished>
      <Furnished room="ballroom">
        <circle cx="120" cy="203" r="17" fill="#e6cf95" />
        <circle cx="120" cy="203" r="14.5" fill="none" stroke="#8a5c38" />
        <path
          d="M120 189l2.5 8 7.4-3.9-3.9 7.4 8 2.5-8 2.5 3.9 7.4-7.4-3.9-2.5 8-2.5-8-7.4 3.9 3.9-7.4-8-2.5 8-2.5-3.9-7.4 7.4 3.9z"
          fill="#b58a45"
          stroke="none"
        />
        <path d="M101 239v-9q19-12 38 0v9z" fill="#8a5c38" />
        <path d="M112 226h5c4 0 4 4 8 4 6 0 6 7 0 7h-13z" fill="#17130f" />
        <path d="M112 226.5v10" stroke="#fff" strokeWidth="2.2" strokeDasharray="1 0.3" />
        <rect x="106.5" y="229" width="3" height="5.5" fill={CLARET} />
        <Seat x={85} y={214} turn={-90} seats={2} fill={CLARET} />
        <Seat x={155} y={214} turn={90} seats={2} fill={CLARET} />
        <Palm x={86} y={176} size={0.8} />
        <Palm x={154} y={176} size={0.8} />
      </Furnished>
      <Furnished room="conservatory">
        <path
          d="M1.5 201v37.5H59"
          fill="none"
          stroke="#c8e8e4"
          strokeWidth="2.4"
          strokeDasharray="5 0.8"
        />
        <circle cx="30" cy="223" r="9" fill="#d9d2c0" />
        <circle cx="30" cy="223" r="7" fill="#6fb3c4" />
        <circle cx="30" cy="223" r="3.5" fill="none" stroke="#fff" />
        <Palm x={17} y={197} />
        <Palm x={30} y={196} size={0.8} turn={30} />
        <Palm x={9} y={219} size={1.2} />
        <Palm x={52} y={218} turn={15} />
        <Palm x={9} y={232} size={0.9} turn={40} />
        <Palm x={52} y={232} size={1.2} turn={70} />
      </Furnished>
      <Furnished room="billiard-room">
        <rect x="9" y="136" width="42" height="22" rx="2" fill="#35200f" />
        <rect x="11.5" y="138.5" width="37" height="17" fill="#23855a" />
        <path
          d="M11.5 138.5h37.1M11.5 155.5h37.1"
          stroke="#0d0905"
          strokeWidth="2.8"
          strokeLinecap="round"
          strokeDasharray="0 18.5"
        />
        {BALLS.map(([x, y, fill]) => (
          <circle key={`${x} ${y}`} cx={x} cy={y} r="1.2" fill={fill} />
        ))}
        <path d="M16 150L2.5 158M30 122.5h25M30 124.2h25" stroke="#ecd3a0" strokeWidth="0.8" />
      </Furnished>
      <Furnished room="library">
        <Shelf x={11} y={61} length={48} />
        <Shelf x={1} y={99} turn={-90} length={28} />
        <Shelf x={11} y={104.4} length={17} />
        <Shelf x={42} y={104.4} length={17} />
        <Rug x={18} y={79} width={34} height={20} fill="#6d2a30" />
        <Seat x={13} y={89} turn={-90} fill="#a5652f" />
        <Seat x={57} y={94} turn={115} fill="#a5652f" />
        <circle cx="35" cy="89" r="5.5" fill={WALNUT} />
        <path d="M32 87l3 .7 3-.7v4l-3 .7-3-.7z" fill={LINEN} />
      </Furnished>
    </g>
  );
}
