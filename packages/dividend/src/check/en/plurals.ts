import pluralize from 'pluralize';

/** The library knows "mice" and "feet" only as whole words. */
export function plurals(word: string): string[] {
  const ending = /(?:mouse|foot|tooth|goose)$/.exec(word)?.[0] ?? word;
  return [word.slice(0, -ending.length) + pluralize.plural(ending), `${word}s`];
}
