import type { Jotting } from '../notes';
import { noDelimiter } from '../problem';
import { quoteOf, type Offer } from '../row';
import { byLine } from './by-line';
import type { Entry } from './entries';
import { isFigure, isProse, isSentence, wordsIn } from './looks';
import { bareObjects } from './punctuation';
import { isSix, runsOf } from './reading';
import { withoutAnd } from './separators';
import { CHATTER, LIST_TITLE, NOTE, NUMBERED_BOARD } from './vocabulary';

/** An entry, and those of its pieces that may be objects. */
export interface Line {
  readonly entry: Entry;
  readonly texts: readonly string[];
}

/** So many bare lines together may be a title and a heading. More are a list. */
const MOST_HEADINGS = 3;
/** With more pieces, a line of a chat may be a board that is short. */
const MOST_IN_CHATTER = 3;

export function offerOf(lines: readonly Line[], jottings: Jotting[]): Offer {
  const texts = lines.flatMap((line) => line.texts);
  const last = withoutAnd(texts);
  if (last !== texts) jottings.push(['marks', texts.at(-1) ?? '']);
  return { line: lines[0]?.entry.line ?? 0, objects: bareObjects(last, jottings) };
}

interface Setting {
  readonly place: 'top' | 'between' | 'end';
  readonly hasBoards: boolean;
  /** The file has a chat's names and times. */
  readonly isChat: boolean;
  /** Most boards have a line or more above them that is not a board. */
  readonly areHeaded: boolean;
  readonly standsOut: (text: string) => boolean;
  /** Those that the boards' rows begin with. */
  readonly markers: ReadonlySet<string>;
}

/** The lines between boards: remarks, a list, a board over several lines, or one that is short. */
export function offersBetween(
  run: readonly Line[],
  setting: Setting,
  jottings: Jotting[],
): readonly Offer[] {
  const unsaid = run.filter((line) => !isRemark(line, setting));
  const isList = unsaid.every(({ entry }) => entry.cells.length === 1);
  if (isList && unsaid.length > MOST_HEADINGS) {
    const list = byLine(run.map(({ entry }) => asOneCell(entry)));
    for (const jotting of list.jottings) jottings.push(jotting);
    return list.offers;
  }

  const remarks = new Set(
    run.filter((line) => isRemark(line, setting) || isHeading(line, setting)),
  );
  const blocks = runsOf(run, (line, before) => {
    return (
      line.entry.gap > 0 || line.entry.marker !== '' || remarks.has(line) || remarks.has(before)
    );
  });
  return blocks.flatMap((block) => {
    const [first] = block;
    if (first && remarks.has(first)) {
      if (lacksCommas(first, setting)) throw noDelimiter(first.entry.line, quoteOf(first.entry));
      jottings.push(['remarks', quoteOf(first.entry)]);
      return [];
    }
    const pieces = block.flatMap(({ texts }) => texts);
    const isUnmarked = first?.entry.marker === '';
    if (setting.isChat && setting.hasBoards && isUnmarked && pieces.length <= MOST_IN_CHATTER) {
      for (const { entry } of block) jottings.push(['remarks', quoteOf(entry)]);
      return [];
    }
    if (!first || !isSix(pieces)) {
      return block.map((line) => offerOf([line], jottings));
    }
    jottings.push(['joined', quoteOf(first.entry)]);
    return [offerOf(block, jottings)];
  });
}

/** Among the boards, six words that look like their objects were meant for one. */
function lacksCommas({ entry }: Line, { place, standsOut }: Setting): boolean {
  const text = quoteOf(entry);
  const isBare = !entry.role && /^[\p{L}\p{M} -]+$/u.test(text) && !standsOut(text);
  return place !== 'top' && isBare && isSix(text.split(' '));
}

export function levelOf({ entry }: Line): string {
  return `${entry.indent} ${entry.marker}`;
}

function asOneCell(entry: Entry): Entry {
  if (entry.cells.length === 1) return entry;
  return { ...entry, role: 'comment', cells: [{ column: 0, text: quoteOf(entry) }] };
}

function isRemark({ entry, texts }: Line, { hasBoards }: Setting): boolean {
  if (entry.role === 'comment' || (entry.role === 'message' && hasBoards)) return true;
  const whole = texts.join(', ');
  if (texts.length === 1) return isSentence(whole);
  return (
    /^#|^\(.*\)$|[:：!?！？]$/u.test(whole) ||
    NOTE.test(whole) ||
    texts.some((text) => CHATTER.test(text)) ||
    texts.some(isSentence) ||
    isProse(texts)
  );
}

function isHeading(line: Line, { place, standsOut, markers, areHeaded }: Setting): boolean {
  const { entry, texts } = line;
  const [first = '', ...rest] = texts;
  // What is numbered or bulleted as the boards are was meant for one.
  if (markers.has(levelOf(line)) || texts.length < entry.cells.length) return false;
  if (rest.length === 0) {
    return place !== 'end' || areHeaded || entry.gap > 0 || standsOut(first) || wordsIn(first) > 2;
  }
  if (entry.role === 'bold' || LIST_TITLE.test(first) || NUMBERED_BOARD.test(first)) return true;
  if (texts.length > MOST_HEADINGS) return false;
  if (rest.every(isFigure) || (areHeaded && place !== 'end' && standsOut(first))) return true;
  return place === 'top' && (markers.size > 0 || standsOut(first));
}
