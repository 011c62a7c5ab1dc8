import type { Theme } from '@parlour/clue/rules';
import { readThemeLink } from '@parlour/clue/theme-passing';
import { EDITOR } from '@words/clue-theme-editor';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { useFaultText } from './faults';
import { SaveButton } from './passing';
import { Preview } from './preview';

function subscribe(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

/** The theme in this page's address. Nothing is kept or opened until its reader says so. */
export function Received({ onPlay }: { readonly onPlay: (theme: Theme) => void }): ReactNode {
  const t = useText(EDITOR);
  const say = useFaultText();
  const address = useSyncExternalStore(subscribe, () => location.href);
  const reading = useMemo(() => readThemeLink(address), [address]);
  if ('cause' in reading) {
    return (
      <p className="paper framed" role="alert">
        {say(reading)}
      </p>
    );
  }
  return (
    <>
      <Button tone="primary" onClick={() => onPlay({ theme: 'own', ...reading })}>
        {t('play')}
      </Button>
      <div>
        <SaveButton theme={reading} />
      </div>
      <Preview theme={reading} />
    </>
  );
}
