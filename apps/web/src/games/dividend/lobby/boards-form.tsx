import { KEPT, SHEET } from '@words/dividend-boards';
import { useEffect, useRef, type ChangeEvent, type ReactNode } from 'react';
import { Button, Refusal } from '@/kit';
import { Name, useText } from '@/kit/language';
import { useRoom } from '../room';
import { EncodingChoice } from './encoding-choice';
import { asFile, forgetBoards, useKeptBoards } from './kept-boards';
import styles from './own-boards.module.css';
import type { Upload } from './upload';

interface BoardsFormProps {
  readonly upload: Upload;
  readonly pasted: string;
  readonly onPaste: (text: string) => void;
  readonly onBack: () => void;
}

export function BoardsForm({ upload, pasted, onPaste, onBack }: BoardsFormProps): ReactNode {
  const t = useText(SHEET);
  const hasBoards = useRoom().view.room.supplies > 0;
  const picker = useRef<HTMLInputElement>(null);
  const intro = useRef<HTMLParagraphElement>(null);
  const { pending, refusal } = upload;
  const hasText = pasted.trim() !== '';

  // The button that led here is gone, and the field would raise a phone's keyboard.
  useEffect(() => intro.current?.focus(), []);

  const choose = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (file) await upload.send(file);
    // Emptied, so that choosing the same file again after mending it counts as a change.
    target.value = '';
  };

  return (
    <>
      <p ref={intro} tabIndex={-1} className={`muted ${styles.start}`}>
        {t('how')} {hasBoards && !pending && t('replaces')}
      </p>
      {!upload.uploaded && <KeptOffer upload={upload} />}
      <label className={styles.field}>
        {t('paste')}
        <textarea
          className="input"
          rows={4}
          dir="auto"
          autoCapitalize="none"
          placeholder={t('example')}
          value={pasted}
          onChange={(event) => onPaste(event.target.value)}
        />
      </label>
      <Refusal>{refusal}</Refusal>
      {refusal && <EncodingChoice upload={upload} />}
      {hasText && (
        <Button tone="primary" wide pending={pending} onClick={() => void upload.send(pasted)}>
          {t('read')}
        </Button>
      )}
      <Button
        tone={hasText ? 'plain' : 'primary'}
        wide
        pending={pending}
        onClick={() => picker.current?.click()}
      >
        {t('file')}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => void choose(event)} />
      {hasBoards && !pending && (
        <Button tone="quiet" wide onClick={onBack}>
          {t('back')}
        </Button>
      )}
    </>
  );
}

function KeptOffer({ upload }: Pick<BoardsFormProps, 'upload'>): ReactNode {
  const t = useText(KEPT);
  const kept = useKeptBoards();
  if (!kept) return null;
  return (
    <div className={styles.kept}>
      <Button wide pending={upload.pending} onClick={() => void upload.send(asFile(kept))}>
        {t('use', { boards: kept.length })}
      </Button>
      <p className="muted">
        <Name>{`${kept[0]?.slice(0, 3).join(', ')}…`}</Name>
      </p>
      <Button tone="quiet" onClick={forgetBoards}>
        {t('forget')}
      </Button>
    </div>
  );
}
