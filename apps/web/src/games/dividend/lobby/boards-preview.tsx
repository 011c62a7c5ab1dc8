import type { Board } from '@parlour/dividend/table';
import { KEPT, SHEET } from '@words/dividend-boards';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button, Refusal } from '@/kit';
import { Name, useText } from '@/kit/language';
import { ActionButton, useRoom } from '../room';
import { EncodingChoice } from './encoding-choice';
import styles from './own-boards.module.css';
import { ReadingNotes } from './reading-notes';
import type { Upload } from './upload';

interface BoardsPreviewProps {
  readonly upload: Upload;
  readonly boards: readonly Board[];
  readonly onReplace: () => void;
  readonly onDone: () => void;
}

export function BoardsPreview({
  upload,
  boards,
  onReplace,
  onDone,
}: BoardsPreviewProps): ReactNode {
  const t = useText(SHEET);
  const kept = useText(KEPT);
  const { settings, supplies } = useRoom().view.room;
  const { uploaded } = upload;
  const isMixed = settings.boards === 'both';
  const confirmation = useRef<HTMLDivElement>(null);

  useEffect(() => confirmation.current?.focus(), []);

  return (
    <>
      <div ref={confirmation} role="status" tabIndex={-1} className={styles.start}>
        <h3>{t('have', { boards: uploaded?.boards.length ?? supplies })}</h3>
        <p>{isMixed && uploaded?.wasMixedIn ? t('nowMixed') : t(`setting.${settings.boards}`)}</p>
        {uploaded && <p className="muted">{kept(uploaded.isKept ? 'kept' : 'notKept')}</p>}
      </div>
      <Button tone="primary" wide onClick={onDone}>
        {t('done')}
      </Button>
      <div className={styles.pair}>
        <ActionButton
          wide
          action={{ type: 'configure', settings: { boards: isMixed ? 'custom' : 'both' } }}
        >
          {t(isMixed ? 'onlyOurs' : 'mix')}
        </ActionButton>
        <Button wide onClick={onReplace}>
          {t('replace')}
        </Button>
      </div>
      {uploaded && <ReadingNotes {...uploaded} />}
      <EncodingChoice upload={upload} />
      <Refusal>{upload.refusal}</Refusal>
      <ol className={styles.boards}>
        {boards.map(({ id, objects }) => (
          <li key={id}>
            <b>{id}</b>
            <ul>
              {objects.map((object) => (
                <li key={object}>
                  <Name>{object}</Name>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </>
  );
}
