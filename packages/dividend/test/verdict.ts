import { cleanText } from '@parlour/engine';
import { checkOf, type Order } from '../src/check';
import type { Language } from '../src/languages';
import { rhymesOf } from '../src/rhymes';

/** The refusal's reason, or else the kinds of the warnings, or else "clean". */
export function verdict(
  language: Language,
  target: string,
  clue: string,
  { channel = 'do', mode = 'classic' }: Partial<Order> = {},
): string {
  const check = checkOf(language);
  const order = { channel, mode, target, rhymes: rhymesOf(target, language) };
  const text = cleanText(clue);
  const kinds = check.warnings(text, order).map(({ kind }) => kind);
  return check.whyBad(text, order)?.reason ?? (kinds.join() || 'clean');
}

export function isRefused(verdict: string): boolean {
  return verdict.startsWith('clue-');
}

/** Rows of "language: target = clue | clue; target = clue", one language a line. */
export function clues(table: string): [Language, string, string][] {
  return table
    .trim()
    .split('\n')
    .flatMap((line) => {
      const language = line.trim().slice(0, 2) as Language;
      return line
        .trim()
        .slice(4)
        .split('; ')
        .flatMap((entry) => {
          const [target = '', texts = ''] = entry.split(' = ');
          return texts
            .split(' | ')
            .map((clue): [Language, string, string] => [language, target, clue]);
        });
    });
}
