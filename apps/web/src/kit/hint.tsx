import type { ReactNode } from 'react';
import { useKept } from '@/device/storage';
import { useText } from '@/i18n';
import { Button } from './button';
import { KIT } from './messages';

/** A sentence for someone's first time, which this device shows until it is put away. */
export function Hint({
  id,
  children,
}: {
  readonly id: string;
  readonly children: ReactNode;
}): ReactNode {
  const t = useText(KIT);
  const [known, setKnown] = useKept<boolean>(`hint:${id}`);
  if (known) return null;
  return (
    <div className="hint" role="note">
      <p>{children}</p>
      <Button tone="quiet" onClick={() => setKnown(true)}>
        {t('gotIt')}
      </Button>
    </div>
  );
}
