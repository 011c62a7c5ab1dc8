import { useSyncExternalStore } from 'react';
import { useKept } from '@/device/storage';

export const LOCALES = ['en', 'es'] as const;
export type Locale = (typeof LOCALES)[number];
export const LOCALE = 'locale';

function browserLocale(): Locale {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((tag): tag is Locale => LOCALES.includes(tag as Locale)) ?? 'en';
}

function subscribe(listener: () => void): () => void {
  window.addEventListener('languagechange', listener);
  return () => window.removeEventListener('languagechange', listener);
}

/** This device's language: the one chosen here, or else the browser's. */
export function useLocale(): Locale {
  const [chosen] = useKept<Locale>(LOCALE);
  const fallback = useSyncExternalStore<Locale>(subscribe, browserLocale, () => 'en');
  return chosen && LOCALES.includes(chosen) ? chosen : fallback;
}

/** The same with the browser's region, if it has one for that language: for dates. */
export function useRegionalLocale(): string {
  const locale = useLocale();
  return (
    navigator.languages.find((tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(locale)) ??
    locale
  );
}
