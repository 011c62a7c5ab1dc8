import '@fontsource-variable/playfair-display/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import '@/styles/tokens.css';
import '@/styles/base.css';
import '@/styles/controls.css';
import '@/styles/pieces.css';
import '@/styles/frame.css';
import type { AppProps } from 'next/app';
import Head from 'next/head';
import { useEffect, useState, type ReactNode } from 'react';
import { allowSound } from '@/device/alerts';
import { useLocale } from '@/i18n';
import { Announcer } from '@/kit/announce';
import { Safety } from '@/site/safety';
import { Splash } from '@/site/splash';

export default function App({ Component }: AppProps): ReactNode {
  const locale = useLocale();
  // Every page depends on its address, the device's language or its storage, so none is prerendered.
  const [inBrowser, setInBrowser] = useState(false);

  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  useEffect(() => {
    setInBrowser(true);
    window.addEventListener('click', allowSound);
    return () => window.removeEventListener('click', allowSound);
  }, []);

  return (
    <>
      <Head>
        <title>Parlour</title>
        <meta
          name="viewport"
          content="width=device-width, initial-scale=1, interactive-widget=resizes-content"
        />
      </Head>
      <Safety fallback={<Splash />}>{inBrowser ? <Component /> : <Splash />}</Safety>
      <Announcer />
    </>
  );
}
