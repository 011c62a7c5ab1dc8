import {
  coordinatesOf,
  isRoom,
  roomBehind,
  suspectOf,
  SUSPECTS,
  WEAPONS,
  type Card,
  type LogEntry,
  type Movement,
  type Pieces,
  type Place,
  type Player,
  type Suspect,
} from '@parlour/clue/rules';
import { BOARD } from '@words/clue';
import { memo, useRef, type MouseEvent, type ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useCardNames } from '../cards/names';
import styles from './board.module.css';
import { centreOf, OUTLINES, placeTapped, pointIn, VIEW_BOX, type Point } from './layout';
import { Mansion } from './mansion';
import { TokenPieces, WeaponPieces, type Move } from './pieces';

export interface BoardProps extends Pieces {
  /** The token to ring. */
  readonly active?: Suspect | null;
  readonly move?: Move | null;
  /** Places to light up, which `onPick` makes tappable. Offer them as buttons too. */
  readonly lit?: readonly Place[];
  readonly onPick?: (place: Place) => void;
}

/** A pointer that travels further than this is panning, not tapping. */
const TAP_PIXELS = 10;

/** The mansion and what stands in it. It fills its parent's width, or its box if that has a height. */
export const Board = memo(function Board({
  tokens,
  weapons,
  active = null,
  move = null,
  lit = [],
  onPick,
}: BoardProps): ReactNode {
  const t = useText(BOARD);
  const names = useCardNames();
  const pressed = useRef<Point>([0, 0]);

  const tap = ({ clientX, clientY, currentTarget }: MouseEvent<SVGSVGElement>): void => {
    if (Math.hypot(clientX - pressed.current[0], clientY - pressed.current[1]) > TAP_PIXELS) return;
    const place = placeTapped(
      pointIn(currentTarget.getBoundingClientRect(), clientX, clientY),
      lit,
    );
    if (place) onPick?.(place);
  };

  const whereIs = (card: Card, place: Place): string => {
    const piece = names.title(card);
    if (isRoom(place)) return t('inRoom', { piece, room: names.the(place) });
    const blocked = roomBehind(place);
    if (blocked) return t('atDoor', { piece, room: names.the(blocked) });
    const [column, row] = coordinatesOf(place);
    return t('onSquare', { piece, column: column + 1, row: row + 1 });
  };
  const whereabouts = [
    ...SUSPECTS.map((suspect) => whereIs(suspect, tokens[suspect])),
    ...WEAPONS.map((weapon) => whereIs(weapon, weapons[weapon])),
  ].join(' ');

  return (
    <div className={styles.board} role="img" aria-label={t('board', { whereabouts })}>
      <Mansion />
      <svg
        className={styles.lights}
        viewBox={VIEW_BOX}
        aria-hidden="true"
        onPointerDown={(event) => (pressed.current = [event.clientX, event.clientY])}
        onClick={tap}
      >
        {lit.length > 0 && <Lights places={lit} />}
      </svg>
      <div className={styles.pieces} aria-hidden="true">
        <WeaponPieces weapons={weapons} />
        <TokenPieces tokens={tokens} active={active} move={move} />
      </div>
    </div>
  );
});

function Lights({ places }: { readonly places: readonly Place[] }): ReactNode {
  return places.map((place) => {
    if (isRoom(place))
      return <path key={place} className={styles.litRoom} data-lit={place} d={OUTLINES[place]} />;
    const [x, y] = centreOf(place);
    return (
      <g key={place} className={styles.litSquare} data-lit={place}>
        <rect x={x - 4.4} y={y - 4.4} width="8.8" height="8.8" rx="1.6" />
        <circle cx={x} cy={y} r="1.5" />
      </g>
    );
  });
}

/** The move that a log ends with, for `Board`'s `move`. */
export function latestMove(
  log: readonly LogEntry[],
  players: readonly Player[],
  movement: Movement,
): Move | null {
  const entry = log.at(-1);
  if (entry?.type === 'walk') {
    return { suspect: suspectOf(players, entry.by), roll: null, movement, to: entry.to };
  }
  if (entry?.type !== 'move') return null;
  return { suspect: suspectOf(players, entry.by), roll: entry.roll, movement, to: entry.to };
}
