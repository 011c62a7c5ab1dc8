import { isSuspect, SUSPECTS } from '@parlour/clue/rules';
import { LOBBY } from '@words/clue';
import type { ReactNode } from 'react';
import { Refusal } from '@/kit';
import { Fitted } from '@/kit/fitted';
import { useText } from '@/kit/language';
import { CardFace } from '../cards/card';
import { useCardNames } from '../cards/names';
import { useTheme } from '../cards/theme';
import { Token } from '../cards/token';
import { useAction, useCan, useRoom } from '../room';
import styles from './suspects.module.css';

/** The six suspects, for a player to pick from. A second tap puts one back. */
export function Suspects(): ReactNode {
  const t = useText(LOBBY);
  const { theme } = useTheme();
  const { room, me } = useRoom().view;
  const { send, pending, refusal } = useAction();
  if (!useCan()('pick')) return null;

  return (
    <section className="stack">
      <h2 className="eyebrow ruled">{t('pick')}</h2>
      <ul className={styles.suspects} aria-busy={pending || undefined}>
        {SUSPECTS.map((suspect) => {
          const owner = room.seats.find((seat) => seat.suspect === suspect);
          const mine = owner !== undefined && owner.id === me?.seat;
          const taken = owner !== undefined && !mine;
          return (
            <li key={suspect}>
              <button
                type="button"
                aria-pressed={mine}
                aria-disabled={taken || undefined}
                onClick={() =>
                  !taken && void send({ type: 'pick', suspect: mine ? null : suspect })
                }
              >
                <span className={styles.card}>
                  <CardFace card={suspect} />
                </span>{' '}
                <span className={styles.owner}>
                  {owner ? <Fitted>{owner.name}</Fitted> : t('free')}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <Refusal>{refusal}</Refusal>
      <p className="why">{t('order', { theme })}</p>
    </section>
  );
}

export function Character({ character }: { readonly character: string }): ReactNode {
  const names = useCardNames();
  if (!isSuspect(character)) return null;
  return (
    <span className={styles.character} role="img" aria-label={names.title(character)}>
      <Token suspect={character} />
    </span>
  );
}
