import { Head, Html, Main, NextScript } from 'next/document';
import type { ReactNode } from 'react';

export default function Document(): ReactNode {
  return (
    <Html lang="en">
      <Head>
        <meta name="theme-color" content="#0a241b" />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
