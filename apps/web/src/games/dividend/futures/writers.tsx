import { DESK } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Button, Glyph } from '@/kit';
import { Name, useText } from '@/kit/language';
import { ConfirmAction, useCan, useRoom } from '../room';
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
  const [asking, setAsking] = useState(false);
  return (
    <section className={styles.writers} data-large={large || undefined}>
      <h2 className="eyebrow ruled">
        {t('finished', { done: seats.length - writing.length, all: seats.length })}
      </h2>
      <ul data-many={seats.length > 6 || undefined}>
        {seats.map(({ id, name, online }) => {
          const done = !writing.includes(id);
          return (
            <li key={id} data-done={done || undefined}>
              <Name>{name}</Name>
              <small>
                {done && <Glyph name="check" />}{' '}
                {t(done ? 'writer.done' : online ? 'writer.writing' : 'writer.offline')}
              </small>
            </li>
          );
        })}
      </ul>
      {can('close-writing') && (
        <Button tone="quiet" onClick={() => setAsking(true)}>
          {t('close')}
        </Button>
      )}
      {asking && (
        <ConfirmAction
          title={t('closeTitle')}
          confirm={t('close')}
          action={{ type: 'close-writing' }}
          onClose={() => setAsking(false)}
        >
          <p>{t('closeBody')}</p>
        </ConfirmAction>
      )}
    </section>
  );
}
