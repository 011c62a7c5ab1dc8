// An entry point of its own, so that only a page that passes a theme on loads the parser.
import { documentOf, readDocument, type Reading } from './document';
import type { OwnTheme } from './theme';

export * from './document';

/** Three times what the longest names can take. */
export const MOST_THEME_BYTES = 64 * 1024;

export function fileOf(theme: OwnTheme): string {
  return `${JSON.stringify(documentOf(theme), null, 2)}\n`;
}

/** UTF-16 is told by its mark, or by the zero beside the opening brace. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

/** Null if it is not Unicode: a guess at another encoding could misspell someone's name. */
function decoded(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export function readThemeFile(bytes: Uint8Array): Reading {
  if (bytes.length > MOST_THEME_BYTES) return { cause: 'too-large' };
  const text = decoded(bytes);
  if (text === null) return { cause: bytes.includes(0) ? 'not-a-theme' : 'not-unicode' };
  // Word processors put in hard spaces, and DOS ends a file with Ctrl-Z.
  return readDocument(text.replace(/[\p{Zs}\uFEFF]/gu, ' ').replaceAll('\u001A', ' '));
}

/** The theme is in the fragment, which a browser does not send to the server. */
export function linkTo(theme: OwnTheme, origin: string): string {
  const bytes = new TextEncoder().encode(JSON.stringify(documentOf(theme)));
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${origin}/theme#${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** From any Parlour's address, even among other words, as a message has it. */
export function readThemeLink(link: string): Reading {
  const packed = /\/theme\/?(?:\?[^#\s]{0,500})?#([\w-]+)/.exec(link)?.[1] ?? '';
  if (packed.length % 4 === 1) return { cause: 'bad-link' };
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const reading = readThemeFile(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const mangled =
    'cause' in reading &&
    ['empty', 'not-unicode', 'not-json', 'not-a-theme'].includes(reading.cause);
  return mangled ? { cause: 'bad-link' } : reading;
}
