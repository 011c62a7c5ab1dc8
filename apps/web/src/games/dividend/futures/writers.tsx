import { DESK } from '@words/dividend';
import type { ReactNode } from 'react';
import { Glyph } from '@/kit';
import { Fitted } from '@/kit/fitted';
import { useReader, useText } from '@/kit/language';
import { useFitting } from '@/kit/use-fitting';
import { Face } from '@/table/face';
import { askToEndWriting } from '../questions';
import { AskingButton, useCan, useRoom } from '../room';
import styles from './writers.module.css';

interface WritersProps {
  readonly writing: readonly string[];
  readonly large?: boolean;
}

/** Who is still writing, and the host's way to stop waiting for them. */
export function Writers({ writing, large }: WritersProps): ReactNode {
  const t = useText(DESK);
  const can = useCan();
  const { seats } = useRoom().view.room;
  const read = useReader();
  const list = useFitting<HTMLUListElement>('height', JSON.stringify([seats, writing]));
  return (
    <section className={styles.writers} data-large={large || undefined}>
      <h2 className="eyebrow ruled">
        {t('finished', { done: seats.length - writing.length, all: seats.length })}
      </h2>
      <ul ref={list} data-many={seats.length > 6 || undefined}>
        {seats.map(({ id, name, online }) => {
          const done = !writing.includes(id);
          return (
            <li key={id} data-done={done || undefined}>
              <Fitted>{name}</Fitted>
              <small>
                <Face seat={id} size="var(--face)" /> {done && <Glyph name="check" />}{' '}
                {t(done ? 'writer.done' : online ? 'writer.writing' : 'writer.offline')}
              </small>
            </li>
          );
        })}
      </ul>
      {can('close-writing') && (
        <AskingButton
          tone="quiet"
          action={{ type: 'close-writing' }}
          question={askToEndWriting(read)}
        >
          {t('close')}
        </AskingButton>
      )}
    </section>
  );
}
