// The page's own words, for `parlour solve`. The bundler takes them from `locales/`.
import compile from '@eloqnt/icu-minify/compile';
import format, { type FormatOptions } from '@eloqnt/icu-minify/format';
import type { Language } from '@parlour/clue/deduction';
import type { Vocabulary } from '@parlour/clue/position';
import { CARDS, type Card } from '@parlour/clue/rules';
import englishCards from '../../../../locales/en/clue-cards.json';
import englishReasons from '../../../../locales/en/clue-reasons.json';
import languages from '../../../../locales/languages.json';

const JOINS = { and: 'conjunction', or: 'disjunction', nor: 'disjunction' } as const;
const NUMBERS = new Intl.NumberFormat('en');
const PLURALS = new Intl.PluralRules('en');
const FORMATTERS: FormatOptions['formatters'] = {
  getDateTimeFormat: (tag, options) => new Intl.DateTimeFormat(tag, options),
  getNumberFormat: () => NUMBERS,
  getPluralRules: () => PLURALS,
};

function under(tree: unknown, path: string): unknown {
  return path.split('.').reduce((branch, key) => Reflect.get(Object(branch), key) as unknown, tree);
}

function fill(message: unknown, blanks: Record<string, string | number> = {}): string {
  return [format(compile(String(message)), 'en', blanks, { formatters: FORMATTERS })]
    .flat()
    .join('');
}

function list(items: readonly string[], joined: keyof typeof JOINS): string {
  return new Intl.ListFormat('en-GB', { type: JOINS[joined] }).format(items);
}

const the = (card: Card): string => fill(englishCards.nouns[card].plain);

export const ENGLISH: Language<string> = {
  say: (key, blanks) => fill(under(englishReasons.argument, key), { ...blanks }),
  cards: (cards, joined) => list(cards.map(the), joined),
  trio: ([suspect, weapon, room]) =>
    fill(englishCards.nouns.trio.plain, {
      suspect: the(suspect),
      weapon: the(weapon),
      room: the(room),
    }),
  people: list,
};

/** A region, or a translation that is under way, may have no such file or only part of it. */
async function cardWordsOf(tag: string): Promise<unknown> {
  try {
    return under(await import(`../../../../locales/${tag}/clue-cards.json`), 'default');
  } catch {
    return {};
  }
}

/** What each of the interface's languages calls the cards. */
export async function vocabularies(): Promise<Vocabulary[]> {
  const files = await Promise.all(Object.keys(languages).map(cardWordsOf));
  const namesOf = (words: unknown, card: Card): string[] =>
    [`names.title.${card}`, `names.short.${card}`, `nouns.${card}.plain`]
      .map((path) => under(words, path))
      .filter((name) => typeof name === 'string');
  return files.map((words) =>
    Object.fromEntries(CARDS.map((card) => [card, namesOf(words, card)])),
  );
}
