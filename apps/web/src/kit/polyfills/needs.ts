/** What the built scripts use and an oldest browser lacks, with the module of core-js that supplies it. */
export const BUILT_INS: Readonly<Record<string, string>> = {
  'Array.prototype.at': 'es.array.at',
  'Array.prototype.findLast': 'es.array.find-last',
  'Array.prototype.findLastIndex': 'es.array.find-last-index',
  'Array.prototype.toReversed': 'es.array.to-reversed',
  'Array.prototype.toSorted': 'es.array.to-sorted',
  'Array.prototype.toSpliced': 'es.array.to-spliced',
  'Array.prototype.with': 'es.array.with',
  'Object.hasOwn': 'es.object.has-own',
  'String.prototype.at': 'es.string.at-alternative',
  structuredClone: 'web.structured-clone',
  'URL.canParse': 'web.url.can-parse',
};

/** Each polyfill is fetched by a browser that lacks any of these. All but the first are files beside this one. */
export const POLYFILLS: Readonly<Record<string, readonly string[]>> = {
  'built-ins': Object.keys(BUILT_INS),
  segmenter: ['Intl.Segmenter'],
  dialog: ['HTMLDialogElement'],
  inert: ['HTMLElement.prototype.inert'],
  has: ['selector(:has(a))'],
};

export function addressOf(polyfill: string): string {
  return `/generated/polyfill-${polyfill}.js`;
}
