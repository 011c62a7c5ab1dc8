import { OBJECTS_ON_A_BOARD } from '../boards';
import { badLine } from './problem';
import type { Cell, Row } from './row';

/** What the file offers as one board, right or wrong. */
export interface Offer {
  readonly line: number;
  readonly objects: readonly string[];
}

const BOARD_NUMBER = /^(?:(?:board|tablero|no?\.?|[bc]) ?)?#?\d+(?:[.,]0+)?[.:)]?$/i;
const NUMBER_BEFORE_OBJECT = /^(?:(?:board|tablero) ?)?\d+ ?[.:)] (?=.)/i;
const BULLET = /^(?:[-*•–]|\d+[.)]) (?=.)/;
const LIST_HEADING = /:$|^#|\b(?:boards|tableros)\b|^(?:board|tablero|objects?|objetos?)$/i;
const LABEL =
  /^(?:(?:object|obj|item|word|thing|option|column|col|objeto|palabra|cosa|columna)[ _#.-]*(?:[1-9]|[a-g]|one|two|three|four|five|six)?|(?:first|second|third|fourth|fifth|sixth)(?: object)?)$/i;

/** Reads a board from each row, or from each run of lines if there is one object a line. */
export function offersIn(rows: readonly Row[]): Offer[] {
  return rows.every(({ cells }) => cells.length === 1) ? offersInList(rows) : offersInTable(rows);
}

function offersInTable(all: readonly Row[]): Offer[] {
  const rows = all[0]?.cells.length === 1 ? all.slice(1) : all;
  const body = withoutHeader(rows);
  const beginsWithNumber = (row: Row): boolean => BOARD_NUMBER.test(row.cells[0]?.text ?? '');
  const numbered =
    body.some((row) => beginsWithNumber(row) && row.cells.length > OBJECTS_ON_A_BOARD) ||
    body.every(
      ({ cells }) => /^\d+$/.test(cells[0]?.text ?? '') && /\D/.test(cells[1]?.text ?? ''),
    );
  return body.map((row) => {
    const texts = textsOf(row);
    const objects =
      numbered && beginsWithNumber(row)
        ? texts.slice(1)
        : texts.map((text, index) => (index === 0 ? text.replace(NUMBER_BEFORE_OBJECT, '') : text));
    return { line: row.line, objects };
  });
}

/** Also without the columns that the header gives to something else: a number, a name, a remark. */
function withoutHeader(rows: readonly Row[]): readonly Row[] {
  const [header] = rows;
  const labels = header ? labelsIn(header) : [];
  if (!header || labels.length === 0) return rows;
  const heading = textsOf(header).join('\n');
  const body = rows.filter((row) => textsOf(row).join('\n') !== heading);
  // Rows that all run "cup 1, cup 2…" are boards, the first one too.
  if (body[0] && labelsIn(body[0]).length > 0) return rows;

  const aside = new Set(header.cells.map(({ column }) => column));
  for (const { column } of labels) aside.delete(column);
  const places = new Map(labels.map(({ column }, place) => [column, place]));
  const placeOf = ({ column }: Cell): number =>
    places.get(column) ?? (column < (labels[0]?.column ?? 0) ? -1 : labels.length);
  return body.map(({ line, cells }) => ({
    line,
    cells: cells
      .filter(({ column }) => !aside.has(column))
      .sort((one, other) => placeOf(one) - placeOf(other)),
  }));
}

/** Labels are words such as "object", or any one word that is numbered from 1 to 6. */
function labelsIn({ cells }: Row): readonly Cell[] {
  const known = cells.filter(({ text }) => LABEL.test(text));
  // A header that lacks a column or two is still a header, and its rows are then found short.
  if (known.length >= OBJECTS_ON_A_BOARD - 2) {
    return known.sort((one, other) => numberIn(one) - numberIn(other));
  }
  const last = cells.slice(-OBJECTS_ON_A_BOARD);
  const stem = last[0]?.text.slice(0, -1);
  const counted = last.filter(({ text }, index) => text === `${stem}${index + 1}`);
  return counted.length === OBJECTS_ON_A_BOARD ? counted : [];
}

function offersInList(rows: readonly Row[]): Offer[] {
  const sentences = rows.filter(
    (row) => textsOf(row).join().split(' ').length >= OBJECTS_ON_A_BOARD,
  );
  if (sentences[0] && sentences.length > rows.length / 2) {
    const cause = 'put commas, semicolons or tabs between the objects.';
    throw badLine(sentences[0].line, 'boards-no-delimiter', cause);
  }

  const runs: { line: number; objects: string[] }[] = [];
  for (const [index, row] of rows.entries()) {
    if (rows[index - 1]?.line !== row.line - 1) runs.push({ line: row.line, objects: [] });
    runs.at(-1)?.objects.push(...textsOf(row));
  }
  if (beginsWithTitle(runs)) runs[0]?.objects.shift();
  const titled = runs.length > 1 && runs[0]?.objects.length === 1;
  return runs.slice(titled ? 1 : 0).map(({ line, objects }) => {
    const [first = ''] = objects;
    const headed =
      /^(?:board|tablero) ?\d+|:$/i.test(first) ||
      (objects.length > OBJECTS_ON_A_BOARD &&
        (BOARD_NUMBER.test(first) || LIST_HEADING.test(first)));
    return { line, objects: objects.slice(headed ? 1 : 0).map((text) => text.replace(BULLET, '')) };
  });
}

/** A seventh line might be a seventh object, so it is a title only if it looks unlike them all. */
function beginsWithTitle(runs: readonly { objects: readonly string[] }[]): boolean {
  const [first = '', ...rest] = runs.flatMap(({ objects }) => objects);
  if (runs[0]?.objects.length !== OBJECTS_ON_A_BOARD + 1) return false;
  const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);
  return (
    /\b(?:boards|tableros)\b/i.test(first) || (isCapitalised(first) && !rest.some(isCapitalised))
  );
}

function numberIn({ text }: Cell): number {
  return Number(/\d$/.exec(text)?.[0] ?? 0);
}

function textsOf({ cells }: Row): string[] {
  return cells.map(({ text }) => text);
}
