import { useContext, type ReactNode } from 'react';
import { DRAWINGS } from './face-drawings';
import { RoomContext } from './room';

const INK = '#241d14';

/** The number of each seat's face. */
export type Faces = Readonly<Record<string, number>>;

interface FaceProps {
  readonly seat: string;
  /** A finished game's, in place of the room's. */
  readonly faces?: Faces;
  /** Any CSS length. It is square. */
  readonly size?: string;
  readonly className?: string;
}

/**
 * A player's face, which reads on baize and on paper. It says nothing to a screen reader, so put the
 * name beside it. Not in the table's index, which the join page loads.
 */
export function Face({ seat, faces, size = '1.75em', className }: FaceProps): ReactNode {
  const room = useContext(RoomContext)?.view.room;
  const face = (faces ?? room?.faces)?.[seat];
  const drawing = face === undefined ? undefined : DRAWINGS[face];
  if (!drawing) return null;
  const { outline, paint, eyeLine, features } = drawing;
  const all = (part: 'line' | 'ink' | 'white'): string =>
    features
      .map((feature) => feature[part] ?? '')
      .join('')
      .replaceAll('M', `M50 ${eyeLine}m`);
  return (
    <svg
      viewBox="0 0 100 100"
      className={className}
      style={{ width: size, height: size, flex: 'none', verticalAlign: 'middle' }}
      data-face={face}
      aria-hidden="true"
      stroke={INK}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={outline} fill={paint} strokeWidth="4" />
      <path d={all('white')} fill="#fff" strokeWidth="2.6" />
      <path d={all('ink')} fill={INK} stroke="none" />
      <path d={all('line')} fill="none" strokeWidth="3.6" />
    </svg>
  );
}
