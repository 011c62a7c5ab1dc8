import { ApiError } from '@parlour/client';
import type { Board } from '@parlour/dividend/table';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Name, useRefusalText, useText } from '@/i18n';
import { Button, Refusal, Sheet } from '@/kit';
import { api } from '@/room/api';
import { useRoom } from '@/room/context';
import styles from './own-boards.module.css';
import { LOBBY } from './words';

interface OwnBoardsProps {
  readonly token: string;
  readonly onClose: () => void;
}

export function OwnBoards({ token, onClose }: OwnBoardsProps): ReactNode {
  const t = useText(LOBBY);
  const explain = useRefusalText();
  const { view, act } = useRoom();
  const { code, settings } = view.room;
  const [pasted, setPasted] = useState('');
  const [boards, setBoards] = useState<readonly Board[]>([]);
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const list = useRef<HTMLElement>(null);

  useEffect(() => {
    // Without the present boards the sheet still does its job, and an upload's answer is newer.
    api.boards(code).then(
      (present) => setBoards((read) => (read.length > 0 ? read : present.boards)),
      () => undefined,
    );
  }, [code]);

  const upload = async (file: Blob | string): Promise<void> => {
    setPending(true);
    setRefusal(null);
    try {
      setBoards((await api.uploadBoards(code, token, file)).boards);
      if (settings.boards === 'built-in') {
        await act({ type: 'configure', settings: { boards: 'both' } });
      }
      requestAnimationFrame(() => list.current?.scrollIntoView({ block: 'start' }));
    } catch (error) {
      setRefusal(error instanceof ApiError ? explain(error.body) : t('failed'));
    }
    setPending(false);
  };

  return (
    <Sheet title={t('title')} onClose={onClose}>
      <p className="muted">{t('how')}</p>
      <label className={styles.field}>
        {t('paste')}
        <textarea
          className="input"
          rows={4}
          dir="auto"
          autoCapitalize="none"
          placeholder={t('example')}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
      </label>
      <Refusal>{refusal}</Refusal>
      <Button tone="primary" wide pending={pending} onClick={() => void upload(pasted)}>
        {t('read')}
      </Button>
      <label className={styles.field}>
        {t('file')}
        <input
          type="file"
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Emptied, so that choosing the same file again after mending it counts as a change.
            if (file) void upload(file).then(() => (target.value = ''));
          }}
        />
      </label>
      {boards.length > 0 && (
        <section ref={list} className="stack">
          <div role="status">
            <h3>{t('have', { boards: boards.length })}</h3>
          </div>
          <p className="muted">{t('replaces')}</p>
          <Button wide onClick={onClose}>
            {t('done')}
          </Button>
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
        </section>
      )}
    </Sheet>
  );
}
