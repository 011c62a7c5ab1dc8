import { LOCALES, wordsOf } from '../../apps/web/test/reader';
import { PEOPLES_TEXT } from './cast';
import type { Inspection } from './inspection';

export const LANGUAGES = Object.keys(LOCALES.names);

/** The same everywhere: names, links, and a room's code or half of it. */
const PROPER =
  /Parlour|Français|Deutsch|Italiano|Português|https?:\S+|\b(?:[B-DF-HJ-NP-TV-Z]{3}){1,2}\b/g;

/** Words that a language shares with English, and uses only in messages that are the same in both. */
const SHARED: Record<string, string> = {
  de: 'original',
  es: 'original pts',
  fr: 'novice original pts',
  pt: 'original',
};

/** These give away a sentence that was only half translated. No other language here has them. */
const ENGLISH_ONLY = new Set('the and you your with this that from have which'.split(' '));

const UNFILLED = /[{}]|<\/?\w+>|\bundefined\b|\bNaN\b|\[object /;

function wordsIn(text: string): string[] {
  return (
    text
      .replace(PROPER, ' ')
      .replaceAll('\u00ad', '')
      .toLowerCase()
      .match(/\p{L}{3,}/gu) ?? []
  );
}

/** Without its placeholders, cases and tags, which are English in every language. */
function proseOf(message: string) {
  return message.replace(
    /\{\w+(, *number[^}]*)?\}|\{\w+, *\w+,|<\/?\w+>|(?<=[,}] *)[\w=-]+ *\{/g,
    ' ',
  );
}

function vocabularyOf(language: string) {
  const [base] = language.split('-');
  const translated = [base!, language].flatMap((tag) =>
    Object.entries(LOCALES.areas[tag] ?? {}).flatMap(([area, messages]) =>
      Object.entries(messages)
        .filter(([key, message]) => message !== LOCALES.areas.en![area]?.[key])
        .map(([, message]) => proseOf(message)),
    ),
  );
  const dates = (['long', 'short'] as const).flatMap((length) =>
    Array.from({ length: 12 }, (_, month) =>
      new Date(2027, month).toLocaleDateString(language, { month: length, weekday: length }),
    ),
  );
  const known = [
    translated,
    dates,
    Object.values(LOCALES.names),
    SHARED[base!] ?? '',
    PEOPLES_TEXT,
  ];
  return new Set(wordsIn(known.flat().join(' ')));
}

const VOCABULARIES = new Map(LANGUAGES.map((language) => [language, vocabularyOf(language)]));

export function unfilled({ texts }: Inspection) {
  return texts.filter((text) => UNFILLED.test(text));
}

/**
 * Texts with a word that the screen also has in English, and that none of the language's own
 * messages has. That finds a missing message, one that was copied, and words written in the code.
 */
export function leftInEnglish(language: string, shown: Inspection, english: Inspection) {
  if (language.startsWith('en')) return [];
  const own = VOCABULARIES.get(language)!;
  const foreign = new Set(wordsIn(shown.foreign.join(' ')));
  const inEnglish = new Set(wordsIn(english.texts.join(' ')));
  const isLeft = (word: string) =>
    inEnglish.has(word) && !foreign.has(word) && (!own.has(word) || ENGLISH_ONLY.has(word));
  return shown.texts.flatMap((text) => {
    const left = wordsIn(text).filter(isLeft);
    return left.length > 0 ? [`“${left.join(' ')}” in “${text}”`] : [];
  });
}

/** A language's messages by their whole names, such as `shell.join.sit`, for finding its controls. */
export function speaking(language: string) {
  const sections = new Map<string, ReturnType<typeof wordsOf>>();
  return (name: string, values?: Record<string, unknown>): string => {
    const [area, section, ...key] = name.split('.');
    const id = `${area}.${section}`;
    if (!sections.has(id)) sections.set(id, wordsOf(language, area!, section!));
    return sections.get(id)!(key.join('.'), values);
  };
}
