import { SUSPECTS, WEAPONS, ROOMS } from '@parlour/clue/rules';
import { strToU8, zipSync } from 'fflate';

const OBJECTS = ['cup', 'fork', 'hat', 'key', 'lamp', 'rope'];
const MIDNIGHT = new Date(2020, 0, 1);

export function boardRows(count: number): string[][] {
  return Array.from({ length: count }, (_, row) => OBJECTS.map((name) => `${name} no. ${row}`));
}

export function boardsCsv(count: number, separator = ','): string {
  return boardRows(count)
    .map((row) => `${row.join(separator)}\r\n`)
    .join('');
}

/** The least that makes an xlsx file, by path. */
export function workbookParts(count: number): Record<string, string> {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = boardRows(count).map(
    (row, index) => `<row r="${index + 1}">${row.map(cell).join('')}</row>`,
  );
  return {
    'xl/workbook.xml': '<workbook><sheets><sheet name="Boards" r:id="r1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="r1" Type="x/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
  };
}

export function zip(parts: Readonly<Record<string, string>>): Uint8Array {
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)] as const);
  return zipSync(Object.fromEntries(files), { mtime: MIDNIGHT });
}

const HANDS = {
  Ann: ['scarlet', 'mustard', 'candlestick', 'knife', 'study', 'hall'],
  Bo: ['white', 'green', 'lead-pipe', 'lounge', 'dining-room', 'kitchen'],
  Cy: ['peacock', 'revolver', 'rope', 'ballroom', 'conservatory', 'billiard-room'],
};
const NAMES = ['Ann', 'Bo', 'Cy'] as const;

/** What Ann knows of one deal after this many suggestions. */
export function position(suggestions: number): object {
  const events = Array.from({ length: suggestions }, (_, turn) => {
    const [by, ...others] = [0, 1, 2].map((seat) => NAMES[(turn + seat) % 3] ?? 'Ann');
    const cards = [SUSPECTS[(turn % 7) % 6], WEAPONS[(turn % 11) % 6], ROOMS[(turn % 13) % 9]];
    const shows = others.findIndex((name) => cards.some((card) => HANDS[name].includes(`${card}`)));
    const passed = shows < 0 ? others : others.slice(0, shows);
    return { type: 'suggestion', by, cards, passed, shownBy: others[shows] ?? null };
  });
  return { players: NAMES.map((name) => ({ name, cards: 6 })), me: 'Ann', hand: HANDS.Ann, events };
}
