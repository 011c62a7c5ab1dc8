import type { CSSProperties, ReactNode } from 'react';
import { useFitting } from '@/kit/use-fitting';
import { Face, type Faces } from './face';
import styles from './plaques.module.css';

/** More who share an honour are counted, and known by their faces. */
export const MOST_NAMED = 3;

/** One honour, in words. */
export interface Plaque {
  readonly title: string;
  /** Whose it is. With nobody, it has a rosette. */
  readonly seats: readonly string[];
  /** The word, clue or figure that it is remembered by. */
  readonly moment: ReactNode;
  /** The moment is set smaller, or a TV would shrink every plaque to fit it. */
  readonly long?: boolean;
  readonly story: string;
}

interface PlaquesProps {
  readonly heading: string;
  readonly plaques: readonly Plaque[];
  /** A finished game's, in place of the room's. */
  readonly faces?: Faces;
  /** Side by side on a TV, in whatever height is left. */
  readonly large?: boolean;
}

export function Plaques({ heading, plaques, faces, large }: PlaquesProps): ReactNode {
  const list = useFitting<HTMLUListElement>('height', plaques.map(({ story }) => story).join());
  if (plaques.length === 0) return null;
  return (
    <section className={styles.honours} data-large={large || undefined} aria-label={heading}>
      <h2 className="eyebrow ruled">{heading}</h2>
      <ul ref={list}>
        {plaques.map(({ title, seats, moment, long, story }, index) => (
          <li key={title} className="paper framed" style={{ '--index': index } as CSSProperties}>
            <div className={styles.faces} style={abreast(seats.length)}>
              {seats.map((seat) => (
                <Face key={seat} seat={seat} faces={faces} size="var(--face)" />
              ))}
              {seats.length === 0 && <Rosette />}
            </div>
            <h3>{title}</h3>
            <strong data-long={long || undefined}>{moment}</strong>
            <p>{story}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A whole table's faces take the room of one: in a square on a phone, and in two rows on a TV. */
function abreast(count: number): CSSProperties {
  const square = Math.ceil(Math.sqrt(Math.max(count, 1)));
  const across = count > 4 ? Math.ceil(count / 2) : Math.max(count, 1);
  return { '--square': square, '--across': across, '--rows': count > 4 ? 2 : 1 } as CSSProperties;
}

function Rosette(): ReactNode {
  return (
    <svg viewBox="0 0 100 100" className={styles.rosette} aria-hidden="true">
      <path d="M36 55L22 96l17-6 11 8 11-8 17 6-14-41z" fill="var(--claret)" />
      <circle cx="50" cy="38" r="33" fill="var(--brass)" stroke="var(--ink)" strokeWidth="3" />
      <circle cx="50" cy="38" r="22" fill="var(--brass-light)" stroke="var(--brass-dark)" />
    </svg>
  );
}
