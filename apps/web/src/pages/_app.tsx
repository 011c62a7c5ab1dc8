import '@fontsource-variable/playfair-display/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import '@/kit/styles/fonts.css';
import '@/kit/styles/tokens.css';
import '@/kit/styles/base.css';
import '@/kit/styles/controls.css';
import '@/kit/styles/pieces.css';
import '@/kit/styles/frame.css';
import '@/kit/polyfills/polyfills.css';
import type { AppProps } from 'next/app';
import Head from 'next/head';
import { useEffect, type ReactNode } from 'react';
import { Announcer } from '@/kit/announce';
import { allowSound } from '@/kit/device/alerts';
import { watchBack } from '@/kit/device/back';
import { Speaking } from '@/kit/language/language';
import { Safety } from '@/shell/site/safety';
import { Splash } from '@/shell/site/splash';

/** Made once: the `Head` drawn last wins, and this one's title must give way to a screen's. */
const HEAD = (
  <Head>
    <title>Parlour</title>
    <meta
      name="viewport"
      content="width=device-width, initial-scale=1, interactive-widget=resizes-content"
    />
  </Head>
);

export default function App({ Component }: AppProps): ReactNode {
  useEffect(() => watchBack(), []);
  useEffect(() => {
    window.addEventListener('click', allowSound);
    return () => window.removeEventListener('click', allowSound);
  }, []);

  return (
    <>
      {HEAD}
      {/* Every page depends on its address, the device's language or its storage, so none is prerendered. */}
      <Speaking fallback={<Splash />}>
        <Safety fallback={<Splash />}>
          <Component />
        </Safety>
      </Speaking>
      <Announcer />
    </>
  );
}
