import { KIT } from '@words/shell';
import { useState, type ReactNode } from 'react';
import { IconButton, useAnnounce } from '@/kit';
import { useText } from '@/kit/language';
import styles from './room.module.css';

interface StripProps {
  readonly text: string;
  readonly dismissible?: boolean;
  readonly children?: ReactNode;
}

export function Strip({ text, dismissible, children }: StripProps): ReactNode {
  const t = useText(KIT);
  const [dismissed, setDismissed] = useState(false);
  useAnnounce(text);
  if (dismissed) return null;
  return (
    <div className={`paper ${styles.strip}`}>
      <p>{text}</p>
      <div className="row">
        {children}
        {dismissible && (
          <IconButton glyph="close" label={t('close')} onClick={() => setDismissed(true)} />
        )}
      </div>
    </div>
  );
}
