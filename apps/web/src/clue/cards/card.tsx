import { isRoom, isSuspect, type Card, type Room, type Weapon } from '@parlour/clue/rules';
import type { CSSProperties, ReactNode } from 'react';
import styles from './card.module.css';
import { GUNMETAL, ROOM_COLOURS, ROPE_WHITE, STEEL } from './colours';
import * as drawn from './drawings';
import { useCardNames } from './names';
import { Portrait } from './portrait';

export const DRAWINGS: Readonly<Record<Weapon | Room, string>> = {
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

export function finishOf(weapon: Weapon): string {
  return weapon === 'rope' ? ROPE_WHITE : STEEL;
}

/** A card's square picture. */
export function CardArt({ card }: { readonly card: Card }): ReactNode {
  return (
    <svg className={styles.art} viewBox="0 0 100 100" aria-hidden="true">
      {isSuspect(card) ? (
        <Portrait suspect={card} />
      ) : (
        <>
          <rect width="100" height="100" fill={isRoom(card) ? ROOM_COLOURS[card] : GUNMETAL} />
          {isRoom(card) ? (
            <path d="M10 100V46a40 40 0 0 1 80 0v54z" opacity=".3" />
          ) : (
            <circle cx="50" cy="50" r="44" fill="#fff" opacity=".09" />
          )}
          <path
            d={DRAWINGS[card]}
            fill={isRoom(card) ? '#f7efdc' : finishOf(card)}
            transform={
              isRoom(card) ? 'translate(19 27) scale(.121)' : 'translate(13 13) scale(.145)'
            }
          />
        </>
      )}
    </svg>
  );
}

/** A card, face up. It fills the width that it is given. */
export function CardFace({ card }: { readonly card: Card }): ReactNode {
  const names = useCardNames();
  return (
    <span className={styles.card}>
      <CardArt card={card} />
      <span className={styles.title}>{names.title(card)}</span>
      <span className={styles.short} data-name={names.short(card)} aria-hidden="true" />
    </span>
  );
}

/** Cards dealt side by side, each at most `--card` wide. */
export function CardRow({ cards }: { readonly cards: readonly Card[] }): ReactNode {
  return (
    <ul className={styles.row}>
      {cards.map((card, index) => (
        <li key={card} style={{ '--index': index } as CSSProperties}>
          <CardFace card={card} />
        </li>
      ))}
    </ul>
  );
}
