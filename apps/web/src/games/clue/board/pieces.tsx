import {
  isRoom,
  SUSPECTS,
  walkTo,
  wayBetween,
  WEAPONS,
  type Movement,
  type Place,
  type Suspect,
  type Tokens,
  type Weapons,
} from '@parlour/clue/rules';
import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { WeaponTile } from '../cards/art';
import { Pawn } from '../cards/token';
import styles from './board.module.css';
import { centreOf, fitInto, FURNISHING, inRow, VIEW_BOX, waypoints, type Point } from './layout';

/** The latest move on foot, so that its token walks there instead of gliding. */
export interface Move {
  readonly suspect: Suspect;
  /** Null from room to room. */
  readonly roll: number | null;
  readonly movement: Movement;
  readonly to: Place;
}

const STEP_MILLIS = 150;
const LONGEST_WALK_MILLIS = 1200;
const GLIDE_MILLIS = 550;

/** Each makes its drawing about a square wide, and centres it on the origin. */
const FITS = { pawn: 'scale(.155) translate(-50 -54)', tile: 'scale(.018) translate(-256 -256)' };

export const WeaponPieces = memo(function WeaponPieces({
  weapons,
}: {
  readonly weapons: Weapons;
}): ReactNode {
  return WEAPONS.map((weapon) => {
    const room = weapons[weapon];
    const here = WEAPONS.filter((other) => weapons[other] === room);
    const point = inRow(FURNISHING[room].weapons, here.indexOf(weapon), here.length);
    return (
      <Piece key={weapon} data-weapon={weapon} at={point} fit={FITS.tile}>
        <WeaponTile weapon={weapon} />
      </Piece>
    );
  });
});

interface TokenPiecesProps {
  readonly tokens: Tokens;
  readonly active: Suspect | null;
  readonly move: Move | null;
}

export function TokenPieces({ tokens, active, move }: TokenPiecesProps): ReactNode {
  const drawn = useRef(tokens);
  // After the pieces' own effects, which read where they all stood before.
  useLayoutEffect(() => {
    drawn.current = tokens;
  }, [tokens]);

  return SUSPECTS.map((suspect) => {
    const walked = move?.suspect === suspect && move.to === tokens[suspect];
    return (
      <Piece
        key={suspect}
        data-token={suspect}
        data-place={tokens[suspect]}
        at={pointOf(tokens, suspect)}
        fit={FITS.pawn}
        findWalk={() => (walked ? walkOf(drawn.current, move) : null)}
      >
        {suspect === active && <circle className={styles.halo} cx="50" cy="54" r="52" />}
        <Pawn suspect={suspect} />
      </Piece>
    );
  });
}

interface PieceProps {
  readonly at: Point;
  readonly fit: string;
  /** Asked when it has moved. With no walk, it glides. */
  readonly findWalk?: () => Place[] | null;
  readonly children: ReactNode;
}

/** It has a sheet of its own to slide on: to move a shape within an SVG repaints on every frame. */
function Piece({ at, fit, findWalk, children, ...marks }: PieceProps): ReactNode {
  const sheet = useRef<SVGSVGElement>(null);
  const drawn = useRef(at);
  useLayoutEffect(() => {
    const from = drawn.current;
    drawn.current = at;
    if (sheet.current && from.join() !== at.join()) slide(sheet.current, from, findWalk?.(), at);
  });
  return (
    <svg ref={sheet} viewBox={VIEW_BOX}>
      <g transform={`translate(${at.join()}) ${fit}`} {...marks}>
        {children}
      </g>
    </svg>
  );
}

function slide(sheet: Element, from: Point, walk: Place[] | null | undefined, to: Point): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const { clientWidth, clientHeight } = sheet.parentElement ?? sheet;
  const { unit } = fitInto(clientWidth, clientHeight);
  if (unit === 0) return;
  // One that is still under way goes on from where it has got to.
  const { e: offX, f: offY } = new DOMMatrix(getComputedStyle(sheet).transform);
  const start: Point = [from[0] + offX / unit, from[1] + offY / unit];
  const points = [start, ...waypoints(walk ?? []), to];
  for (const earlier of sheet.getAnimations()) earlier.cancel();
  sheet.animate(
    points.map(([x, y]) => ({
      transform: `translate(${(x - to[0]) * unit}px, ${(y - to[1]) * unit}px)`,
    })),
    walk
      ? Math.min(STEP_MILLIS * (points.length - 1), LONGEST_WALK_MILLIS)
      : { duration: GLIDE_MILLIS, easing: 'ease-in-out' },
  );
}

function walkOf(before: Tokens, { suspect, roll, movement, to }: Move): Place[] | null {
  if (roll !== null) return walkTo(before, suspect, roll, movement, to);
  return isRoom(to) ? wayBetween(before[suspect], to) : null;
}

function pointOf(tokens: Tokens, suspect: Suspect): Point {
  const place = tokens[suspect];
  if (!isRoom(place)) return centreOf(place);
  const here = SUSPECTS.filter((other) => tokens[other] === place);
  return inRow(FURNISHING[place].tokens, here.indexOf(suspect), here.length);
}
