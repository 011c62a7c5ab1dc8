import { numberIn, placeInAlphabet } from './counting';

/** A bullet, a number or a checkbox at the start of a line. */
export interface Marker {
  /** The same for the items of one list, such as `1.` for both `1.` and `12.`. */
  readonly style: string;
  readonly count: number | null;
  /** `i`, `v` and `x` may be letters or Roman numerals. */
  readonly romanCount?: number;
  readonly rest: string;
}

const TICK = String.raw`\[[ xX✓✔]?\]|\([ xX]\)|[☐☑☒✓✔✅✗✘❌⬜◻□🔲]\uFE0F?`;
/** Word's own bullets are in the private use area, as its Symbol and Wingdings fonts have them. */
const BULLET = String.raw`[•◦▪▫■●○◉‣⁃∙·・➢➤►▶▸❖◆◇🔹🔸\uF000-\uF0FF]\uFE0F?`;
const SIGN = '[-*+>–—−→⇒§Ø★☆]|[-=]>|>>|--|#{2,6}';
const NUMBER = String.raw`(?!\d{4}:)\p{Nd}{1,4}(?: ?[.:)] |\.?[-)] | [-–—] |[．、）：] ?|\)|[.)]$|\uFE0F?\u20E3 ?)|[(（[]\p{Nd}{1,3}[)）\]] ?|[①-⒛❶-❿] ?|🔟 ?`;

/** No object begins like this. */
const SURE = new RegExp(
  `^(?:(?<tick>${TICK}) ?|(?:${BULLET}) ?|(?:${SIGN})(?: |$)|(?<number>${NUMBER}))`,
  'u',
);
/** An object might: "7 Up", "J. Lo", "-ish". These are markers only where the other lines agree. */
const POSSIBLE =
  /^(?:\p{L}{2,12} (?<numbered>\p{Nd}{1,3})[.:)] |(?<number>#?(?:\p{Nd}{1,3}\.)?\p{Nd}{1,4})(?:[.:,-]? |[.:,-](?=[\p{L}"'“«]))|\(?(?<letter>[ivx]{2,4}|\p{L})[.)、](?: |$)|[-*+>–](?=[\p{L}\p{N}][^*]*$)|o(?: |$)|\p{Extended_Pictographic}\uFE0F? ?)/iu;
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii'.split(' ');

export function sureMarker(text: string): Marker | null {
  const found = SURE.exec(text);
  if (!found) return null;
  const { tick, number } = found.groups ?? {};
  const rest = text.slice(found[0].length);
  const style = tick ? '☐' : found[0].trim().replace(/\p{N}+/u, '1');
  // A checkbox or a number often follows a bullet or a quoting sign.
  const next = number || tick ? null : SURE.exec(rest);
  const inner =
    next && (next.groups?.tick || (next[0] !== rest && !/^[+>]/.test(rest))) ? next : null;
  return {
    style: inner ? `${style} ☐` : style,
    count: number ? numberIn(number) : null,
    rest: rest.slice(inner?.[0].length ?? 0),
  };
}

export function possibleMarker(text: string): Marker | null {
  const found = POSSIBLE.exec(text);
  if (!found) return null;
  const { numbered, number = numbered, letter } = found.groups ?? {};
  const rest = text.slice(found[0].length);
  if (number) {
    const style = number.includes('.') ? '1.1' : '1';
    return { style, count: numberIn(number.split('.').at(-1) ?? ''), rest };
  }
  if (!letter) return { style: found[0].trim(), count: null, rest };
  const romanCount = ROMAN.indexOf(letter.toLowerCase()) + 1;
  const count = letter.length > 1 ? romanCount : (placeInAlphabet(letter) ?? 0);
  return { style: 'a', count, romanCount, rest };
}

/** Whether these begin the items of a list: they count up, perhaps afresh, or are all one sign. */
export function agree(markers: readonly Marker[]): boolean {
  const countsBy = (values: readonly (number | null | undefined)[]): boolean => {
    const outOfStep = values.filter(
      (value, index) => value !== null && value !== 1 && value !== (values[index - 1] ?? -2) + 1,
    );
    // A long list may have lost a line here and there.
    return values.some((value) => value !== 1) && outOfStep.length <= values.length / 10;
  };
  return (
    markers.length > 1 &&
    (countsBy(markers.map(({ count }) => count)) || countsBy(markers.map((one) => one.romanCount)))
  );
}
