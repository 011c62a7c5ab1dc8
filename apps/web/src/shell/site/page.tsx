import { SITE } from '@words/shell';
import type { ReactNode } from 'react';
import { Frame, Glyph, TopLine } from '@/kit';
import { useText } from '@/kit/language';

/** A page outside any game: its title, and the way home. */
export function Page({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  const t = useText(SITE);
  const home = (
    <a className="icon-button" href="/" aria-label={t('home')} title={t('home')}>
      <Glyph name="home" />
    </a>
  );
  return (
    <Frame tools={home}>
      <TopLine text={title} />
      {children}
    </Frame>
  );
}
