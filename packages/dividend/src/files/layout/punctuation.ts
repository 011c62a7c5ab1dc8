import type { Jotting } from '../notes';
import { keyOf } from '../row';
import { agree, possibleMarker, sureMarker } from './markers';
import { groupsOf, most } from './reading';

/** Each opening mark, with those that may close it. */
const PAIRS: ReadonlyMap<string, string> = new Map(
  ['""”', "''’", '“”“"', '‘’‘', '„“”"', '‚‘’', '””', '«»', '»«', '‹›', '「」', '『』', '《》']
    .concat(['()', '（）', '[]', '【】', '{}', '**', '__', '``'])
    .map((marks) => [marks.charAt(0), marks.slice(1)]),
);
const STOP = /(?:\.{3}|[.…。．।۔։።,;，、；،])$/u;
/** "T.V.", "Downey Jr.": the stop is the object's own. */
const ABBREVIATED =
  /\.\p{L}{1,2}\.$|(?:^| )(?:Jr|Sr|Inc|Ltd|Co|Bros|Dr|Mr|Mrs|Ms|St|[Ee]tc|\p{Lu})\.$/u;

const EMOJI = String.raw`(?![©®™])\p{Extended_Pictographic}[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F\u200D]{0,20}`;
/** A footnote's star, a doubt or a laugh. After a capital, a question mark may be a title's own. */
const AFTERTHOUGHT = new RegExp(
  String.raw`(?<=\p{L}{2})(?: ?${EMOJI}|\*{1,3})$|(?<=(?:^| )\p{Ll}{2,20}) ?\?{1,3}$`,
  'u',
);
/** "bat (animal)" and "broom (easy)" cannot be told apart. */
const DOUBTFUL = new RegExp(String.raw`\p{L}.?(?:[)\]）*_?]|${EMOJI})$| <-|←`, 'u');

function closes(opening: string, text: string): boolean {
  return text !== '' && (PAIRS.get(opening)?.includes(text.slice(-1)) ?? false);
}

/** The quotation mark that begins the text, or a bracket within it, if it is still open at the end. */
export function openMark(text: string): string | null {
  const [bracket] = /[(（[](?=[^()（）[\]]*$)/u.exec(text) ?? [];
  if (bracket) return bracket;
  const closers = [...(PAIRS.get(text.charAt(0)) ?? '')];
  const isOpen = closers.length > 0 && !closers.some((mark) => text.includes(mark, 1));
  return isOpen ? text.charAt(0) : null;
}

export function closesMark(opening: string, text: string): boolean {
  return closes(opening, text.replace(STOP, ''));
}

function unwrapped(text: string): string {
  let inner = text;
  while (inner.length > 2 && closes(inner.charAt(0), inner)) inner = inner.slice(1, -1).trim();
  return inner || text;
}

/** The CSV parser takes off a cell's quotes unless something stood outside them. */
export function unquoted(text: string): string {
  return /^"([^"]+)"[.,]?$/.exec(text)?.[1]?.trim() || text;
}

function withoutStop(text: string): string {
  const bare = ABBREVIATED.test(text) ? text : text.replace(STOP, '').trim();
  const calm = /^\p{Ll}/u.test(bare) ? bare.replace(/ ?!{1,3}$/, '') : bare;
  return calm === text || !/[\p{L}\p{N}]/u.test(calm) ? text : unquoted(calm);
}

/** A board's objects without what was typed around them. One object's own quotation marks stay. */
export function bareObjects(texts: readonly string[], jottings: Jotting[]): string[] {
  const allStop = most(texts, (text) => STOP.test(text));
  const stopped = (all: readonly string[]): string[] =>
    all.map((text, index) => (allStop || index === all.length - 1 ? withoutStop(text) : text));

  const inner = withoutNumbering(withoutBrackets(stopped(texts)));
  const allWrapped = most(inner, (text) => unwrapped(text) !== text);
  const objects = withoutAfterthoughts(
    stopped(
      inner.map((text) => (allWrapped || /^\*\*.+\*\*$/.test(text) ? unwrapped(text) : text)),
    ),
  );
  for (const [index, text] of texts.entries()) {
    if (objects[index] !== text) jottings.push(['marks', text]);
  }
  return objects;
}

/** They stay where most objects have one, or where one tells two objects apart. */
function withoutAfterthoughts(texts: string[]): string[] {
  const bare = (text: string): string =>
    /^[*_]/.test(text) ? text : text.replace(AFTERTHOUGHT, '');
  if (most(texts, (text) => bare(text) !== text)) return texts;
  const alike = groupsOf(texts, (text) => keyOf(bare(text)));
  return texts.map((text) => (alike.get(keyOf(bare(text)))?.length === 1 ? bare(text) : text));
}

/** The objects that still have what may be a remark or a mark. */
export function keptInDoubt(objects: readonly string[]): Jotting[] {
  return objects.filter((text) => DOUBTFUL.test(text)).map((text) => ['kept', text]);
}

/** Those around the whole board. */
function withoutBrackets(texts: readonly string[]): readonly string[] {
  const [first = '', last = ''] = [texts[0], texts.at(-1)];
  const opening = first.charAt(0);
  const isAround = texts.length > 1 && openMark(first) === opening && closes(opening, last);
  if (!isAround || first.length < 2 || last.length < 2) return texts;
  const [start, end] = [first.slice(1).trim(), last.slice(0, -1).trim()];
  return [unquoted(start), ...texts.slice(1, -1), unquoted(end)];
}

/** As in "1. teapot, 2. lamp". The first one's marker may have gone already, as the line's. */
function withoutNumbering(texts: readonly string[]): readonly string[] {
  const sure = texts.map(sureMarker);
  const possible = texts.map(possibleMarker);
  const isLettered = possible.every((one) => one?.style === 'a' && one.rest !== '');
  const markers = isLettered && agree(possible.filter((one) => one !== null)) ? possible : sure;
  if (texts.length < 2 || !markers.slice(1).every((marker) => marker?.rest)) return texts;
  return texts.map((text, index) => markers[index]?.rest || text);
}
