import { memoize } from '@formatjs/fast-memoize';
import type { ReactNode } from 'react';
import { useLocale } from './language';
import type { Noun } from './words';

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** People's text, fit to put in a message: right-to-left script cannot reorder its neighbours. */
export function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** The same for people's text that stands in markup. */
export function Name({ children }: { readonly children: string }): ReactNode {
  return <bdi translate="no">{children}</bdi>;
}

const listFormat = memoize(
  (locale: string, type: Intl.ListFormatType) =>
    new Intl.ListFormat(locale === 'en' ? 'en-GB' : locale, { type }),
);

/** "Ann, Bo and Cy", in this device's language. */
export function useList(
  type: Intl.ListFormatType = 'conjunction',
): (items: readonly string[]) => string {
  const locale = useLocale();
  return (items) => listFormat(locale, type).format(items);
}

/** Nouns made into one by `list`, in each of their forms. */
export function listNouns(
  nouns: readonly Noun[],
  list: (items: readonly string[]) => string,
): Noun {
  const inForm = (form: string): string => list(nouns.map((noun) => noun[form] ?? noun.plain));
  const forms = nouns.flatMap(Object.keys).map((form) => [form, inForm(form)] as const);
  return { ...Object.fromEntries(forms), plain: inForm('plain') };
}
