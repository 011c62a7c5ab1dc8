import { join } from 'node:path';
import compile from '@eloqnt/icu-minify/compile';
import { readLocales } from '../scripts/locales';
import { translate } from '../scripts/translations';
import { translator } from '../src/kit/language/translator';

export const ROOT = join(import.meta.dirname, '../../..');
export const LOCALES = readLocales(join(ROOT, 'locales'));

/** One section's words, as a page in that language has them. */
export function wordsOf(language: string, area: string, section: string, locales = LOCALES) {
  const messages = Object.entries(translate(locales, language, area).messages);
  const compiled = Object.fromEntries(messages.map(([key, message]) => [key, compile(message)]));
  return translator(compiled, section, language);
}

export function readerOf(language: string) {
  return ({ area, name }) =>
    wordsOf(language, /([\w-]+)\.json$/.exec(area.files.en.pathname)![1], name);
}
