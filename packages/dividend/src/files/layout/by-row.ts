import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { textsOf, type Offer } from '../row';
import { STAMP_LINE } from '../text/lines';
import { levelOf, offerOf, offersBetween, type Line } from './between-rows';
import { firstText, type Entry } from './entries';
import { withoutHeaders } from './header';
import { withoutNames, withoutTags } from './labels';
import { isProse, standingOutFrom } from './looks';
import { isAboutSix, isSix, runsOf, type Reading } from './reading';
import { rejoined, splitAnyhow, splitAtNumbers, splitToSix } from './separators';
import { withoutSideCells } from './side-cells';

/** A board to a row, among titles, headings, comments and perhaps some lists. Null if no row is one. */
export function byRow(all: readonly Entry[]): Reading | null {
  const jottings: Jotting[] = [];
  const lines = linesOf(withoutHeaders(all, jottings), jottings);
  if (lines.length === 0) return { offers: [], jottings };
  if (lines.every(({ texts }) => texts.length === 1)) return null;

  const isBoard = ({ entry, texts }: Line): boolean =>
    entry.role !== 'comment' && texts.length >= OBJECTS_ON_A_BOARD - 1 && !isProse(texts);
  const boards = lines.filter(isBoard);
  const standsOut = standingOutFrom(boards.flatMap(({ texts }) => texts.slice(1)));
  const markers = new Set(boards.filter(({ entry }) => entry.marker).map(levelOf));

  const runs = runsOf(lines, (line, before) => isBoard(line) || isBoard(before));
  const areHeaded = boards.length > 1 && runs.length - boards.length > boards.length / 2;
  const isChat = all.some((entry) => entry.role === 'message' || STAMP_LINE.test(firstText(entry)));
  const setting = { standsOut, markers, areHeaded, isChat, hasBoards: boards.length > 0 };

  const offers = runs.flatMap((run): readonly Offer[] => {
    if (run.every(isBoard)) return [offerOf(run, jottings)];
    const place = run === runs[0] ? 'top' : run === runs.at(-1) ? 'end' : 'between';
    return offersBetween(run, { ...setting, place }, jottings);
  });
  return { offers, jottings };
}

/** Each entry's cells, cut or joined to six where they can be, and without what is beside them. */
function linesOf(entries: readonly Entry[], jottings: Jotting[]): Line[] {
  const isTyped = !entries.some(({ cells }) => isSix(cells));
  const pieces = entries.map((entry) => piecesOf(entry, isTyped, jottings));
  const beside = withoutSideCells(pieces, jottings);
  // Twice, for "Ann: Round 1: teapot".
  const rows = withoutTags(withoutNames(withoutNames(beside, jottings), jottings), jottings);
  return entries.map((entry, index) => ({ entry, texts: rows[index] ?? [] }));
}

function piecesOf(entry: Entry, isTyped: boolean, jottings: Jotting[]): readonly string[] {
  const texts = rejoined(textsOf(entry));
  if (entry.role === 'comment' || entry.isUnderHeader || texts.length >= OBJECTS_ON_A_BOARD) {
    return texts;
  }
  const numbered = texts.length === 1 ? splitAtNumbers(firstText(entry)) : null;
  if (numbered && !isProse(numbered.objects)) {
    jottings.push(['labels', numbered.name]);
    jottings.push(['split', firstText(entry)]);
    return numbered.objects;
  }
  if (texts.length < OBJECTS_ON_A_BOARD - 1) {
    for (const text of texts) {
      const six = splitToSix([text], isTyped);
      if (!six || isProse(six)) continue;
      for (const other of texts) if (other !== text) jottings.push(['cells', other]);
      return six;
    }
  }
  const six = splitToSix(texts, isTyped);
  if (six && !isProse(six)) {
    for (const text of texts) if (!six.includes(text)) jottings.push(['split', text]);
    return six;
  }
  // A row that is one object out is better refused than taken for a heading.
  const anyhow = texts.length === 1 ? splitAnyhow(firstText(entry)) : texts;
  return isAboutSix(anyhow) && !isProse(anyhow) ? anyhow : texts;
}
