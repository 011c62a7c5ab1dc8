import { BOX as CLUE } from '@words/clue-box';
import { BOX as DIVIDEND } from '@words/dividend-box';
import { LANGUAGES } from '@words/languages';
import { JOIN } from '@words/shell';

/** An area that is missing here costs a round trip, and nothing else. */
const WORDS = Object.fromEntries(
  Object.keys(LANGUAGES).map((tag) => [
    tag,
    [JOIN, CLUE, DIVIDEND].map(({ area }) => area.files[tag]?.pathname),
  ]),
);

/**
 * Runs in the head of a room's page, and so is ES5. While the scripts load, it brings the words into
 * the browser's cache and, for someone with no seat, a first view of the room.
 */
export const FIRST_REQUESTS = `(function () {
  function kept(key) {
    try { return JSON.parse(localStorage.getItem('parlour:' + key)); } catch (blocked) {}
  }
  function get(address, use) {
    fetch(address).then(function (answer) { return answer.json(); }).then(use).catch(function () {});
  }

  var words = ${JSON.stringify(WORDS)};
  [].concat(kept('locale'), navigator.languages, 'en').map(function (tag) {
    return words[tag] || words[String(tag).split('-')[0]];
  }).filter(Boolean)[0].forEach(function (file) { get(file); });

  var code = location.pathname.split('/')[2];
  if (/^[A-Z]{6}$/.test(code) && !kept('seat:' + code)) get('/api/rooms/' + code, function (view) {
    if (view.room.status === 'lobby') window.firstView = view;
  });
})();`.replace(/\n\s*/g, '');
