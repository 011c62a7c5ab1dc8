// A board's name, typed on its line with no cell of its own.
import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { isCapitalised } from './looks';
import { sureMarker } from './markers';
import { closesMark, openMark, unquoted } from './punctuation';
import { isAboutSix, isSix } from './reading';
import { NUMBERED_BOARD } from './vocabulary';

type Texts = readonly string[];

/** Ways to set a name before the first object, the surest first. */
const NAME_BEFORE: readonly RegExp[] = [
  /^(.+?(?:：|: |:(?![\d/]))[*_]{0,2}) ?(.+)$/u,
  /^(.+?(?: [-–—=→|] | [-=]> |[;；—]|–(?=\p{L}))) ?(.+)$/u,
  /^(\*\*.+?\*\*|\*.+?\*|\[.+?\]|【.+?】) ?(.+)$/u,
];

interface Named {
  readonly name: string;
  readonly objects: Texts;
  /** It can be nothing but a name, whatever the other rows have. */
  readonly isSure: boolean;
  /** With no other row to go by, it may as well be part of the object, as in a film's title. */
  readonly isDoubtful?: boolean;
}

function named(row: Texts): Named | null {
  // A name may have had commas of its own.
  const at = Math.max(0, row.length - OBJECTS_ON_A_BOARD);
  const [first = '', ...rest] = row.slice(at);
  const result = (name: string, object: string, isSure: boolean): Named => ({
    name: [...row.slice(0, at), name.trim()].join(', '),
    objects: [unquoted(sureMarker(object)?.rest || object), ...rest],
    isSure,
  });

  const opening = openMark(first);
  const last = rest.at(-1) ?? '';
  const cut = opening ? first.lastIndexOf(opening) : 0;
  if (opening && cut > 0 && cut < first.length - 1 && closesMark(opening, last)) {
    return result(first.slice(0, cut), first.slice(cut), true);
  }
  for (const pattern of at > 0 ? NAME_BEFORE.slice(0, 1) : NAME_BEFORE) {
    const [, name, object] = pattern.exec(first) ?? [];
    if (!name || !object || !/[^\s*_]/.test(object)) continue;
    const isNumbered =
      NUMBERED_BOARD.test(name.replace(/^[*_]+/, '')) || /^\p{Nd}{1,3}\p{L}{1,2}[:：]/u.test(name);
    if (!isNumbered && rest.some((text) => pattern.test(text))) return null;
    // "Star Wars: A New Hope" goes on as it began, and "Kitchen: pan" does not.
    const dropsCase = /^\P{L}*\p{Lu}.*:[*_ ]*$/u.test(name) && /^\p{Ll}/u.test(object);
    const isDoubtful =
      pattern === NAME_BEFORE[0]
        ? name.trim().includes(' ') && isCapitalised(object)
        : isCapitalised(name) === isCapitalised(object);
    return { ...result(name, object, isNumbered || dropsCase), isDoubtful };
  }
  const [number = ''] = NUMBERED_BOARD.exec(first) ?? [];
  const [, mark, object] = /^( ?[.)]?) (.+)$/.exec(first.slice(number.length)) ?? [];
  return at === 0 && number && object
    ? {
        ...result(number + mark, object, mark !== '' || /^(?:board|tablero)/i.test(number)),
        isDoubtful: true,
      }
    : null;
}

/** Each row without a name before its first object, if it is surely one or most rows have one. */
export function withoutNames(rows: readonly Texts[], jottings: Jotting[]): Texts[] {
  const found = rows.map((row) => (row.length >= OBJECTS_ON_A_BOARD - 1 ? named(row) : null));
  const boards = rows.filter((row, index) => isAboutSix(found[index]?.objects ?? row));
  const names = found.filter((one) => one !== null);
  const colons = names.filter(({ name }) => name.endsWith(':')).length;
  const isUsual = names.length > boards.length / 2 && (names.length > 1 || !names[0]?.isDoubtful);
  return rows.map((row, index) => {
    const one = found[index];
    if (!one || !isSix(one.objects)) return row;
    const hasCompany = colons > 1 && one.name.endsWith(':') && !isCapitalised(one.objects[0] ?? '');
    if (!one.isSure && !isUsual && !hasCompany) return row;
    jottings.push(['labels', one.name]);
    return one.objects;
  });
}

const TAG = / [([][^()[\]]+[)\]]\.?$/;

/** Each row without a remark in brackets at its end, if all rows have one and no other object does. */
export function withoutTags(rows: readonly Texts[], jottings: Jotting[]): readonly Texts[] {
  const hasTag = (row: Texts): boolean =>
    row.findIndex((text) => TAG.test(text)) === row.length - 1;
  const boards = rows.filter(isSix);
  if (boards.length < 2 || !boards.every(hasTag)) return rows;
  return rows.map((row) => {
    const last = row.at(-1) ?? '';
    if (!isSix(row)) return row;
    jottings.push(['remarks', TAG.exec(last)?.[0].trim() ?? '']);
    return [...row.slice(0, -1), last.replace(TAG, '')];
  });
}
