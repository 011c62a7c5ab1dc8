import { NOTICES } from '@words/notices';
import type { ReactNode } from 'react';
import { addressOf, POLYFILLS } from './needs';

/** A value as it can stand in an inline script. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

const TOO_OLD = Object.fromEntries(NOTICES.map(({ language, tooOld }) => [language, tooOld]));
const NEEDS = Object.entries(POLYFILLS).map(([name, needs]) => [addressOf(name), needs]);

/**
 * Runs in every page's head before any other script, and so is ES5.
 *
 * `inset` came with Chromium 87, `BigInt64Array` with iOS 15, and `toSorted` with Firefox 115. An
 * older browser gets a sentence, and <plaintext> keeps the rest of the page from loading. Any other
 * gets the polyfills that it needs: written, because only then do they run before the page's own scripts.
 */
export const GATE = `(function () {
  var able = window.CSS && CSS.supports && CSS.supports('inset', '0') && window.BigInt64Array &&
    (!('mozInnerScreenX' in window) || [].toSorted);

  function lacks(need) {
    if (/^selector/.test(need)) return !CSS.supports(need);
    var names = need.split('.'), last = names.pop();
    return !(last in names.reduce(function (owner, name) { return owner[name]; }, window));
  }

  if (able) return ${literal(NEEDS)}.forEach(function (polyfill) {
    if (polyfill[1].some(lacks)) document.write('<script defer src="' + polyfill[0] + '"><\\/script>');
  });

  var sentences = ${literal(TOO_OLD)};
  var wanted = [].concat(navigator.languages || navigator.language, 'en');
  try { wanted.unshift(JSON.parse(localStorage.getItem('parlour:locale'))); } catch (blocked) {}
  var language = wanted.map(function (tag) {
    return sentences[tag] ? tag : String(tag).split('-')[0];
  }).filter(function (tag) { return sentences[tag]; })[0];

  document.write('<main><p></p></main><plaintext hidden>');
  document.documentElement.lang = language;
  var notice = document.querySelector('p');
  notice.textContent = sentences[language];
  notice.style.cssText = 'max-width:30em;margin:2em auto;padding:0 1em;font:1.4em/1.4 sans-serif';
})();`.replace(/\n\s*/g, '');

/** With no script to choose a language, it is said in each. */
export function NoScripts(): ReactNode {
  return (
    <noscript>
      <link rel="stylesheet" href="/no-scripts.css" />
      {NOTICES.map(({ language, noScripts }) => (
        <p key={language} lang={language}>
          {noScripts}
        </p>
      ))}
    </noscript>
  );
}
