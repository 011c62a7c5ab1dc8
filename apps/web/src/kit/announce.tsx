import { useLayoutEffect, type ReactNode } from 'react';

const HEARD_MILLIS = 10_000;

/** The page has one, and so has each sheet: all that lies behind a sheet is silent. */
export function Announcer(): ReactNode {
  return <div className="sr-only" aria-live="polite" data-announcer />;
}

/** Says something to a screen reader. */
export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  [...document.querySelectorAll('[data-announcer]')].at(-1)?.append(line);
  setTimeout(() => line.remove(), HEARD_MILLIS);
}

/** Says `text` each time that it changes, in the same frame, so that the page is laid out once. */
export function useAnnounce(text: string | null): void {
  useLayoutEffect(() => {
    if (text) announce(text);
  }, [text]);
}
