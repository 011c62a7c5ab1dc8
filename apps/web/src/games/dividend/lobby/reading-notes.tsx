import { NOTE_KINDS } from '@parlour/dividend/files/terms';
import type { UploadedBoards } from '@parlour/protocol';
import { NOTES, SHEET } from '@words/dividend-boards';
import type { ReactNode } from 'react';
import { isolate, useList, useText } from '@/kit/language';
import styles from './own-boards.module.css';

/** What the reader guessed or left out. A kind that this page does not know is told in English. */
export function ReadingNotes({ notes, noteDetails }: UploadedBoards): ReactNode {
  const sheet = useText(SHEET);
  const t = useText(NOTES);
  const list = useList();
  if (noteDetails.length === 0) return null;
  return (
    <section className={styles.notes}>
      <h3>{sheet('check')}</h3>
      <ul>
        {noteDetails.map(({ kind, count, examples }, index) => {
          const quoted = examples.map((text) => t('quoted', { text: isolate(text) }));
          const more =
            count > examples.length ? [t('more', { count: count - examples.length })] : [];
          const values = { examples: list([...quoted, ...more]) };
          const known = NOTE_KINDS.find((one) => one === kind);
          return <li key={kind}>{known ? t(`kind.${known}`, values) : notes[index]}</li>;
        })}
      </ul>
    </section>
  );
}
