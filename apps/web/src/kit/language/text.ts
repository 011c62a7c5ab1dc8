import { useCallback } from 'react';
import { useLocale } from './language';
import { translator, type Translator } from './translator';
import { untilWords, type Messages, type Section } from './words';

export type Reader = <Id extends string, Keys>(section: Section<Id, Keys>) => Translator<Id, Keys>;

export type TranslatorOf<Words> =
  Words extends Section<infer Id, infer Keys> ? Translator<Id, Keys> : never;

/** Kept, so that a translator is the same from one render to the next. */
const made = new WeakMap<Messages, Map<string, unknown>>();

function read<Id extends string, Keys>(
  { area, name }: Section<Id, Keys>,
  language: string,
): Translator<Id, Keys> {
  const messages = area.loaded.get(language);
  // The nearest `Suspense` waits for it.
  if (!messages) throw untilWords(language);
  const sections = made.get(messages) ?? new Map<string, unknown>();
  if (!sections.has(name))
    made.set(messages, sections.set(name, translator(messages, name, language)));
  return sections.get(name) as Translator<Id, Keys>;
}

/** For sections that are not known until a render. Call what it gives during that render. */
export function useReader(): Reader {
  const language = useLocale();
  return useCallback((section) => read(section, language), [language]);
}

export function useText<Id extends string, Keys>(section: Section<Id, Keys>): Translator<Id, Keys> {
  return read(section, useLocale());
}
