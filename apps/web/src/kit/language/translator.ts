import format, { type FormatOptions, type FormatValues } from '@eloqnt/icu-minify/format';
import { memoize } from '@formatjs/fast-memoize';
import { createElement, Fragment, type ReactNode } from 'react';
import type { Messages, Noun, Tag, Text } from './words';

type Values = Readonly<Record<string, Text | number | Tag>>;

/** All that any of these keys' messages takes. */
type ValuesOf<Keys, Key extends keyof Keys> = {
  [One in Key]: (values: Keys[One]) => void;
}[Key] extends (values: infer All) => void
  ? unknown extends All
    ? []
    : [values: All]
  : never;

type NounKey<Keys> = keyof Keys extends infer Key
  ? Key extends `${infer Name}.plain`
    ? Name
    : never
  : never;

export interface Translator<Id extends string, Keys> {
  <Key extends keyof Keys>(key: Key, ...values: ValuesOf<Keys, Key>): string;
  /** For a message with tags. */
  rich<Key extends keyof Keys>(key: Key, ...values: ValuesOf<Keys, Key>): ReactNode;
  /** Every form under a key. */
  noun<Key extends NounKey<Keys>>(
    key: Key,
    ...values: ValuesOf<Keys, `${Key}.plain` & keyof Keys>
  ): Noun;
  /** For a key that only the server knows. Null if there is no message for it and these values. */
  find(key: string, values: Values): string | null;
  /** Never there: by this, a test tells which section a call reads. */
  readonly id?: Id;
}

const OPTIONS: FormatOptions = {
  formats: { number: { percent: { style: 'percent' }, integer: { maximumFractionDigits: 0 } } },
  formatters: {
    getDateTimeFormat: memoize((tag, options) => new Intl.DateTimeFormat(tag, options)),
    getNumberFormat: memoize((tag, options) => new Intl.NumberFormat(tag, options)),
    getPluralRules: memoize((tag, options) => new Intl.PluralRules(tag, options)),
  },
};

/** `{room_dative}` is that form of `room`. What has no such form, as people's own names, stays plain. */
function inflected(values: Values): FormatValues<ReactNode> {
  const get = (_target: object, placeholder: string): unknown => {
    const [name = '', form = 'plain'] = placeholder.split('_');
    const value = values[name];
    if (value === undefined) throw new RangeError(`A message was given no {${name}}.`);
    return typeof value === 'object' ? (value[form] ?? value.plain) : value;
  };
  return new Proxy({}, { has: () => true, get });
}

export function translator<Id extends string, Keys>(
  messages: Messages,
  section: string,
  language: string,
): Translator<Id, Keys> {
  const parts = (key: PropertyKey, values: Values = {}): ReactNode[] => {
    const message = messages[`${section}.${String(key)}`];
    if (message === undefined) throw new RangeError(`There is no message ${String(key)}.`);
    return [format<ReactNode>(message, language, inflected(values), OPTIONS)].flat();
  };
  const text = (key: PropertyKey, values?: unknown): string =>
    parts(key, values as Values).join('');
  const formsOf = memoize((key: string) => {
    const prefix = `${section}.${key}.`;
    const keys = Object.keys(messages).filter((other) => other.startsWith(prefix));
    return keys.map((other) => other.slice(prefix.length));
  });

  return Object.assign(text, {
    rich: (key: PropertyKey, values?: unknown) =>
      createElement(Fragment, null, ...parts(key, values as Values)),
    noun: (key: string, values?: unknown) =>
      Object.fromEntries(
        formsOf(key).map((form) => [form, text(`${key}.${form}`, values)]),
      ) as Noun,
    find(key: string, values: Values) {
      try {
        return text(key, values);
      } catch {
        return null;
      }
    },
  });
}
