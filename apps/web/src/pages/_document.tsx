import { Head, Html, Main, NextScript, type DocumentProps } from 'next/document';
import type { ReactNode } from 'react';
import { GATE, NoScripts } from '@/kit/polyfills/gate';
import { FIRST_REQUESTS } from '@/shell/join/first-requests';

/** The server puts its public origin in place of this one. */
const ORIGIN = 'https://parlour.invalid';

const ABOUT = 'Deduction games that friends play together on their own phones.';

/** What a chat shows for a link. It is the same for every room, so it gives nothing away. */
const PREVIEWS: Readonly<Record<string, readonly [title: string, description: string]>> = {
  '/room': [
    'A seat is waiting for you',
    'Open the link, give your name and play. Nothing to install.',
  ],
  '/table': ['Watch the table', 'The game as the middle of the table shows it.'],
  '/review': ['How the game went', 'A finished game, with every secret open.'],
};

export default function Document({ __NEXT_DATA__: { page } }: DocumentProps): ReactNode {
  const [title, description] = PREVIEWS[page] ?? ['Parlour', ABOUT];
  return (
    <Html lang="en">
      <Head>
        <meta name="theme-color" content="#0a241b" />
        <meta name="description" content={description} />
        {page !== '/' && <meta name="robots" content="noindex" />}
        <meta property="og:type" content="website" />
        <meta property="og:site_name" content="Parlour" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={`${ORIGIN}/preview.jpg`} />
        <meta property="og:image:width" content="1200" />
        <meta property="og:image:height" content="630" />
        <meta name="twitter:card" content="summary_large_image" />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <script dangerouslySetInnerHTML={{ __html: GATE }} />
        {page === '/room' && <script dangerouslySetInnerHTML={{ __html: FIRST_REQUESTS }} />}
      </Head>
      <body>
        <NoScripts />
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
