import type { HelperMe } from '@parlour/dividend/table';
import { useState, type ReactNode } from 'react';
import { Name, useText } from '@/i18n';
import { Button, Glyph, TextField } from '@/kit';
import { useAction, useCan, useNameOf } from '@/room/context';
import styles from './desk.module.css';
import { useSession } from './session';
import { DESK } from './words/desk';

/** Open while the helpers write. Once the shop opens it folds away, unless it is in use. */
export function Notes({ notes }: { readonly notes: HelperMe['notes'] }): ReactNode {
  const t = useText(DESK);
  const can = useCan();
  const nameOf = useNameOf();
  const { phase } = useSession().table;
  const { send, pending, refusal } = useAction();
  const [text, setText] = useState('');
  const [focused, setFocused] = useState(false);
  const [choice, setChoice] = useState<{ phase: string; open: boolean } | null>(null);
  if (!can('note') && notes.length === 0) return null;

  const inUse = focused || text !== '';
  const open = choice?.phase === phase ? choice.open : phase === 'writing' || inUse;
  const post = async (): Promise<void> => {
    if (text.trim() === '' || !(await send({ type: 'note', text }))) return;
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  };

  return (
    <section className={styles.notes}>
      <h2>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setChoice({ phase, open: !open })}
        >
          {t('notes', { count: notes.length })} <Glyph name={open ? 'up' : 'down'} />
        </button>
      </h2>
      {open && (
        <>
          <div role="log">
            {notes.map((note, index) => (
              <p key={index}>
                <b>{nameOf(note.by)}</b> <Name>{note.text}</Name>
              </p>
            ))}
          </div>
          <TextField
            label={t('note')}
            hideLabel
            placeholder={t('notePrompt')}
            enterKeyHint="send"
            maxLength={2000}
            value={text}
            refusal={refusal}
            onChange={setText}
            onFocus={() => setFocused(true)}
            onBlur={() => setFocused(false)}
            onEnter={() => void post()}
            button={
              <Button pending={pending} onClick={() => void post()}>
                {t('send')}
              </Button>
            }
          />
        </>
      )}
    </section>
  );
}
