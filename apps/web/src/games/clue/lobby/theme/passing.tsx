import type { OwnTheme } from '@parlour/clue/rules';
import { fileOf, linkTo } from '@parlour/clue/theme-passing';
import { isSameJson } from '@parlour/engine';
import { EDITOR } from '@words/clue-theme-editor';
import { useState, type ReactNode } from 'react';
import { announce, Button, Glyph, LinkButton } from '@/kit';
import { publicAddress, useSharing } from '@/kit/device/share';
import { useText } from '@/kit/language';
import { saveTheme, useSavedThemes } from './saved';
import styles from './theme.module.css';

/** The three ways to have a theme on another evening: on this device, as a link and as a file. */
export function Passing({ theme }: { readonly theme: OwnTheme }): ReactNode {
  const t = useText(EDITOR);
  const url = linkTo(theme, new URL(publicAddress()).origin);
  const { shown, outcome, handlers } = useSharing(url, (key) => t(key));
  return (
    <div className={styles.controls}>
      <div className={styles.whole}>
        <SaveButton theme={theme} />
      </div>
      <Button wide {...handlers}>
        <Glyph name={outcome === 'copied' ? 'check' : 'share'} />
        {t(outcome ?? 'link')}
      </Button>
      <LinkButton
        href={`data:application/json;charset=utf-8,${encodeURIComponent(fileOf(theme))}`}
        download="clue-theme.json"
      >
        {t('download')}
      </LinkButton>
      <p ref={shown} className={styles.link} translate="no" data-testid="theme-link">
        {url}
      </p>
    </div>
  );
}

export function SaveButton({ theme }: { readonly theme: OwnTheme }): ReactNode {
  const t = useText(EDITOR);
  const [failed, setFailed] = useState(false);
  const saved = useSavedThemes().some((other) => isSameJson(other, theme)) && !failed;
  const save = (): void => {
    const lasts = saveTheme(theme);
    setFailed(!lasts);
    if (lasts) announce(t('saved'));
  };
  return (
    <Button wide refusal={failed ? t('notSaved') : null} onClick={save}>
      {saved && <Glyph name="check" />}
      {t(saved ? 'saved' : 'save')}
    </Button>
  );
}
