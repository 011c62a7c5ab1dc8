import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';

const require = createRequire(import.meta.url);

export const DATA: CompatData = require('@mdn/browser-compat-data');

/** Versions, by MDN's names for browsers. */
export type Browsers = Record<string, number>;

export const OLDEST: Browsers = Object.fromEntries(
  require('../../package.json').browserslist.map((query: string) => {
    const [name, version] = query.split(' ');
    return [name === 'ios_saf' ? 'safari_ios' : name, Number(version)];
  }),
);

export function childrenOf(feature: Identifier | undefined) {
  return Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [
    string,
    Identifier,
  ][];
}

/** Whether MDN knows of this feature and any of the browsers is without it, or has it only under a prefix not given. */
export function isMissing(
  feature: Identifier | undefined,
  browsers = OLDEST,
  prefixes: string[] = [],
) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const number = (version: unknown) => parseFloat(String(version).replace('≤', ''));
  return Object.entries(browsers).some(
    ([name, version]) =>
      ![support[name] ?? []]
        .flat()
        .some(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            (number(version_added) <= version || String(version_added).startsWith('≤')) &&
            !(number(version_removed) <= version) &&
            !flags &&
            !alternative_name &&
            (!prefix || prefixes.includes(prefix)),
        ),
  );
}

/** Every global, and member of one, that any of the browsers is without, as `Array.at` or `Response.json_static`. */
export function missingGlobals(browsers = OLDEST) {
  const globals = [...childrenOf(DATA.javascript.builtins), ...childrenOf(DATA.api)];
  return globals.flatMap(([name, feature]) => {
    if (isMissing(feature, browsers)) return [name];
    return childrenOf(feature)
      .filter(([member, child]) => member !== name && isMissing(child, browsers))
      .map(([member]) => `${name}.${member}`)
      .filter((path) => /^\w+\.[A-Za-z\d]+(_static)?$/.test(path));
  });
}
