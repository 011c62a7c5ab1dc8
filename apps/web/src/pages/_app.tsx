import '@fontsource-variable/playfair-display/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import '@/styles/tokens.css';
import '@/styles/base.css';
import '@/styles/controls.css';
import '@/styles/pieces.css';
import '@/styles/frame.css';
import type { AppProps } from 'next/app';
import Head from 'next/head';
import { useEffect, type ReactNode } from 'react';
import { allowSound } from '@/device/alerts';
import { useLocale } from '@/i18n';
import { Announcer } from '@/kit/announce';

export default function App({ Component }: AppProps): ReactNode {
  const locale = useLocale();
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  useEffect(() => {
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
      <Component />
      <Announcer />
    </>
  );
}
