import type { Channel, HelperMe } from '@parlour/dividend/table';
import { CHANNEL_WORDS, DESK } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Button, Glyph, TextField } from '@/kit';
import { Name, useText } from '@/kit/language';
import { useNameOf } from '@/table';
import styles from './desk.module.css';
import type { Copied } from './own-slip';
import { useAction, useCan } from './room';
import { useSession } from './session';

interface NotesProps {
  readonly helper: HelperMe;
  readonly onCopy: (copied: Copied) => void;
}

/** Open while the helpers write. Once the shop opens it folds away, unless it is in use. */
export function Notes({ helper: { notes, slips }, onCopy }: NotesProps): ReactNode {
  const t = useText(DESK);
  const can = useCan();
  const session = useSession();
  const { phase } = session.table;
  const { send, pending, refusal } = useAction();
  const [text, setText] = useState('');
  const [focused, setFocused] = useState(false);
  const [choice, setChoice] = useState<{ phase: string; open: boolean } | null>(null);
  if (!can('note') && notes.length === 0) return null;

  const mine = can('draft') ? session.unsealed : [];
  const into = mine.find((channel) => slips[channel].text === '') ?? mine[0];
  const suggesting = phase === 'writing' && session.own.length === 0;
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
          {suggesting && <p className={styles.invitation}>{t('suggest')}</p>}
          <div role="log">
            {notes.map((note, index) => (
              <Note key={index} note={note} into={into} onCopy={onCopy} />
            ))}
          </div>
          <TextField
            label={t('note')}
            hideLabel
            placeholder={t(suggesting ? 'suggestPrompt' : 'notePrompt')}
            enterKeyHint="send"
            maxLength={2000}
            value={text}
            refusal={refusal}
            onChange={setText}
            onFocus={() => setFocused(true)}
            onBlur={() => setFocused(false)}
            onEnter={() => void post()}
            button={
              <Button className={styles.send} pending={pending} onClick={() => void post()}>
                {t('send')}
              </Button>
            }
          />
        </>
      )}
    </section>
  );
}

/** On a writer's slip, since on a small phone the thread lies out of sight below it. */
export function LatestNote({
  helper,
  into,
  onCopy,
}: NotesProps & { readonly into: Channel }): ReactNode {
  const { seat } = useSession();
  const note = helper.notes.findLast(({ by }) => by !== seat);
  return note && <Note note={note} into={into} onCopy={onCopy} />;
}

interface NoteProps extends Pick<NotesProps, 'onCopy'> {
  readonly note: HelperMe['notes'][number];
  /** The slip that a tap copies it into. */
  readonly into: Channel | undefined;
}

function Note({ note: { by, text }, into, onCopy }: NoteProps): ReactNode {
  const t = useText(DESK);
  const channels = useText(CHANNEL_WORDS);
  const { seat } = useSession();
  const said = (
    <span>
      <b>{useNameOf()(by)}</b> <Name>{text}</Name>
    </span>
  );
  if (!into || by === seat) return <p>{said}</p>;
  return (
    <p>
      <button type="button" className={styles.note} onClick={() => onCopy({ channel: into, text })}>
        {said} <small>{t('copyInto', { channel: channels(`name.${into}`) })}</small>
      </button>
    </p>
  );
}
