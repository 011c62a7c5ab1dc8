import type { Suspect } from '@parlour/clue/rules';
import { NOTEBOOK } from '@words/clue-cards';
import type { ReactNode } from 'react';
import { Name, useText } from '@/kit/language';
import { charactersOf } from '../cards/breadth';
import { SUSPECT_COLOURS } from '../cards/colours';
import { initialsOf } from './initials';
import styles from './notebook.module.css';

export interface Column {
  readonly seat: string;
  readonly name: string;
  readonly suspect: Suspect;
}

interface Head extends Column {
  readonly sign: string;
  readonly own: boolean;
}

/** Each column with its initials, or with "You" for the reader's. */
export function useHeads(players: readonly Column[], reader: string | null): Head[] {
  const t = useText(NOTEBOOK);
  const initials = initialsOf(players.map(({ name }) => name));
  return players.map((player, at) => {
    const own = player.seat === reader;
    return { ...player, own, sign: own ? t('you') : (initials[at] ?? '') };
  });
}

export function Sign({ head: { suspect, sign, own } }: { readonly head: Head }): ReactNode {
  const { paint, ink } = SUSPECT_COLOURS[suspect];
  return (
    <span
      className={styles.initials}
      data-own={own || undefined}
      style={{ background: paint, color: ink }}
      aria-hidden="true"
    >
      {sign}
    </span>
  );
}

/** Whose each column is, where two names begin alike. A screen reader has the names already. */
export function Key({ heads }: { readonly heads: readonly Head[] }): ReactNode {
  const firsts = heads.map(({ name }) => charactersOf(name.toLowerCase())[0]);
  if (new Set(firsts).size === heads.length) return null;
  return (
    <caption className={styles.key} aria-hidden="true">
      {heads.map((head) => (
        <span key={head.seat}>
          <Sign head={head} /> <Name>{head.name}</Name>
        </span>
      ))}
    </caption>
  );
}
