import { createTranslator } from 'use-intl/core';
import { useLocale, type Locale } from './locale';

interface Messages {
  readonly [key: string]: string | Messages;
}

/** The same keys as the English, with any wording. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
};

export type Translator<English extends Messages> = ReturnType<typeof createTranslator<English>>;
export type Catalogue<English extends Messages> = Readonly<Record<Locale, Translator<English>>>;

/** ICU messages in each language. They load with the code that imports them. */
export function catalogue<const English extends Messages>(
  en: English,
  es: NoInfer<Translation<English>>,
): Catalogue<English> {
  return {
    en: createTranslator({ locale: 'en', messages: en }),
    es: createTranslator({ locale: 'es', messages: es as English }),
  };
}

export function useText<Words>(words: Readonly<Record<Locale, Words>>): Words {
  return words[useLocale()];
}
