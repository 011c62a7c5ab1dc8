import type { Board } from '@parlour/dividend/table';
import { KEPT, SHEET } from '@words/dividend-boards';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, Sheet } from '@/kit';
import { useText } from '@/kit/language';
import { api } from '@/table/api';
import { useRoom } from '../room';
import { BoardsForm } from './boards-form';
import { BoardsPreview } from './boards-preview';
import { asFile, useKeptBoards } from './kept-boards';
import { useUpload, type Upload } from './upload';

interface OwnBoardsProps {
  readonly token: string;
  readonly onClose: () => void;
}

export function OwnBoards({ token, onClose }: OwnBoardsProps): ReactNode {
  return <BoardsSheet upload={useUpload(token)} onClose={onClose} />;
}

/** For the lobby of a room with no boards of its own: those that this device kept, in one tap. */
export function KeptBoardsOffer({ token }: Pick<OwnBoardsProps, 'token'>): ReactNode {
  const t = useText(KEPT);
  const { supplies } = useRoom().view.room;
  const kept = useKeptBoards();
  const upload = useUpload(token);
  const [isOpen, setOpen] = useState(false);

  if (isOpen) return <BoardsSheet upload={upload} onClose={() => setOpen(false)} />;
  if (!kept || (supplies > 0 && !upload.pending)) return null;
  return (
    <Button
      pending={upload.pending}
      refusal={upload.refusal}
      onClick={() => void upload.send(asFile(kept)).then(setOpen)}
    >
      {t('use', { boards: kept.length })}
    </Button>
  );
}

interface BoardsSheetProps {
  readonly upload: Upload;
  readonly onClose: () => void;
}

/** Either the room's boards or the form for new ones, so that its main button is always the next step. */
function BoardsSheet({ upload, onClose }: BoardsSheetProps): ReactNode {
  const t = useText(SHEET);
  const { code, supplies } = useRoom().view.room;
  const [present, setPresent] = useState<readonly Board[]>([]);
  const [isChoosing, setChoosing] = useState(supplies === 0 && !upload.uploaded);
  // Kept here, so that what was pasted can be mended after a look at the preview.
  const [pasted, setPasted] = useState('');

  useEffect(() => {
    // Without the present boards the sheet still does its job.
    api.boards(code).then(
      ({ boards }) => setPresent(boards),
      () => undefined,
    );
  }, [code]);

  const send: Upload['send'] = async (file, encoding) => {
    const isDone = await upload.send(file, encoding);
    if (isDone) setChoosing(false);
    return isDone;
  };
  const turn = (toForm: boolean): void => {
    upload.dismissRefusal();
    setChoosing(toForm);
  };

  return (
    <Sheet title={t('title')} onClose={onClose}>
      {isChoosing ? (
        <BoardsForm
          upload={{ ...upload, send }}
          pasted={pasted}
          onPaste={setPasted}
          onBack={() => turn(false)}
        />
      ) : (
        <BoardsPreview
          upload={upload}
          boards={upload.uploaded?.boards ?? present}
          onReplace={() => turn(true)}
          onDone={onClose}
        />
      )}
    </Sheet>
  );
}
