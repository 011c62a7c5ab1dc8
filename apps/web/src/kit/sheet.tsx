import { KIT } from '@words/shell';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Announcer } from './announce';
import { Button, IconButton } from './button';
import { useBack } from './device/back';
import { useText } from './language';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A modal card that rises from the bottom of a phone. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, className = '', children }: SheetProps): ReactNode {
  const t = useText(KIT);
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useBack(onClose);

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return createPortal(
    <dialog
      ref={dialog}
      className={`sheet paper ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && onClose()}
    >
      <div className="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton glyph="close" label={t('close')} onClick={onClose} />
      </div>
      <div className="sheet-body stack">{children}</div>
      <Announcer />
    </dialog>,
    document.body,
  );
}

export interface Question {
  readonly title: string;
  /** The words on the button that says yes. */
  readonly confirm: string;
  readonly danger?: boolean;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

interface ConfirmProps extends Question {
  readonly onConfirm: () => void;
  readonly pending?: boolean;
  readonly refusal?: string | null;
}

export function Confirm({
  title,
  confirm,
  danger,
  onClose,
  onConfirm,
  pending,
  refusal,
  children,
}: ConfirmProps): ReactNode {
  const t = useText(KIT);
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Button
        tone={danger ? 'danger' : 'primary'}
        wide
        pending={pending}
        refusal={refusal}
        onClick={onConfirm}
      >
        {confirm}
      </Button>
      <Button wide onClick={onClose}>
        {t('cancel')}
      </Button>
    </Sheet>
  );
}
