import { KIT } from '@words/shell';
import { createContext, useContext, type ReactNode } from 'react';
import { Button } from './button';
import { useKept } from './device/storage';
import { useText } from './language';

/** False where something else does the explaining. The hints are then kept for later. */
export const HintsShown = createContext(true);

/** A sentence for someone's first time, which this device shows until it is put away. */
export function Hint({
  id,
  className = '',
  children,
}: {
  readonly id: string;
  readonly className?: string;
  readonly children: ReactNode;
}): ReactNode {
  const t = useText(KIT);
  const [known, setKnown] = useKept<boolean>(`hint:${id}`);
  if (!useContext(HintsShown) || known) return null;
  return (
    <div className={`hint ${className}`} role="note">
      <p>{children}</p>
      <Button tone="quiet" onClick={() => setKnown(true)}>
        {t('gotIt')}
      </Button>
    </div>
  );
}
