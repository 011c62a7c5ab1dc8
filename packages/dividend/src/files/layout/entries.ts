import type { Jotting } from '../notes';
import { textsOf, type Row } from '../row';
import { countsInDigits } from './counting';
import { agree, possibleMarker, sureMarker, type Marker } from './markers';
import { unquoted } from './punctuation';
import { groupsOf, isListLong, isSix, runsOf } from './reading';

/** A row without the bullet, number or checkbox that it began with. */
export interface Entry extends Row {
  /** That marker's style, or nothing. */
  readonly marker: string;
  readonly count: number | null;
  /** Its cells are known to be objects, one each. */
  readonly isUnderHeader?: true;
}

export function firstText({ cells }: Row): string {
  return cells[0]?.text ?? '';
}

export function entriesOf(rows: readonly Row[], jottings: Jotting[]): Entry[] {
  const agreed = agreedMarkers(rows);
  let gap = 0;
  return rows.flatMap((row) => {
    const sure = row.role === 'comment' ? null : sureMarker(firstText(row));
    const marker = sure && !isSign(sure) ? sure : agreed.get(row);
    const entry = withoutMarker({ ...row, gap: row.gap + gap }, marker ?? null);
    if (entry.marker)
      jottings.push([
        'marks',
        textsOf(row)
          .slice(0, marker?.rest ? 1 : 2)
          .join(' '),
      ]);
    // A bullet with nothing after it parts a list as an empty line does.
    gap = entry.cells.length === 0 ? entry.gap + 1 : 0;
    return entry.cells.length === 0 ? [] : [entry];
  });
}

/** One of these by itself among plain lines is an object's own: "+ sign". */
function isSign({ style }: Pick<Marker, 'style'>): boolean {
  return /^[+>→§Ø★☆]$/u.test(style);
}

function withoutMarker(row: Row, marker: Marker | null): Entry {
  const [first, ...others] = row.cells;
  // Alone on its line, or in its cell with just five after it, a sign such as + or ★ is an object.
  const isAlone = marker?.rest === '' && (others.length === 0 || isSix(row.cells));
  const isObject = isAlone && !/^[•1☐>]/.test(marker.style);
  const isHeader = others.length > 0 && countsInDigits(textsOf(row));
  if (!first || !marker || isObject || isHeader) return { ...row, marker: '', count: null };
  const text = unquoted(marker.rest.replace(/^\| /, ''));
  const cells = text === '' ? others : [{ ...first, text }, ...others];
  return { ...row, cells, marker: marker.style, count: marker.count };
}

/** Before a row, any emoji is as good a bullet as another. */
function anyMarker(text: string, { cells }: Row): Marker | null {
  const marker = sureMarker(text) ?? possibleMarker(text);
  const isEmoji = marker && cells.length > 1 && /\p{Emoji_Presentation}/u.test(marker.style);
  return isEmoji && marker.rest ? { ...marker, style: '🎲' } : marker;
}

/** Lines of one cell and lines of several are judged apart, as the first may be the others' headings. */
function agreedMarkers(rows: readonly Row[]): Map<Row, Marker> {
  const agreed = new Map<Row, Marker>();
  const plain = rows.filter(({ role }) => role !== 'comment');
  for (const alike of groupsOf(plain, ({ cells }) => cells.length > 1).values()) {
    const found = alike.flatMap((row, at) => {
      const [marker, ...others] = textsOf(row).map((text) => anyMarker(text, row));
      const isOnOthers = others.some((other) => other?.style === marker?.style);
      return marker && !isOnOthers ? [{ row, at, marker }] : [];
    });
    for (const [style, same] of groupsOf(found, ({ marker }) => marker.style)) {
      // Six fruits may each have an apple or a pear before them, and one list's bullets do not differ.
      const isUsual =
        same.length > alike.length * (/\p{Emoji_Presentation}/u.test(style) ? 0.8 : 0.5);
      // One list may have a bullet of its own, whatever the others have.
      const lists = isUsual
        ? [same]
        : runsOf(same, (one, before) => one.at !== before.at + 1).filter(isListLong);
      for (const list of lists) {
        if (!isSign({ style }) && !agree(list.map(({ marker }) => marker))) continue;
        for (const { row, marker } of list) agreed.set(row, marker);
      }
    }
  }
  return agreed;
}
