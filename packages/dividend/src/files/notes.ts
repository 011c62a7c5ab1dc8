import { NOTE_KINDS, type Note, type NoteKind } from './terms';

/** One guess or omission. A reading collects these as it goes, and they are summed up at the end. */
export type Jotting = readonly [kind: NoteKind, example: string];

const PHRASES: Readonly<Record<NoteKind, string>> = {
  encoding: 'If some letters look wrong, choose another encoding. This one is a guess',
  'encoded-twice': 'Letters that an earlier program had garbled were mended',
  'word-list': 'A plain list was cut into boards of six, in its order, from',
  'by-column': 'Each column was read as a board',
  'by-row':
    'Six by six was read as a board to a row. For one to a column, put “Board 1” and so on in place of',
  'by-key': 'Rows with the same name or number were read as one board',
  split: 'Read as more than one object',
  joined: 'Several lines were read as one board, from',
  kept: 'Kept as typed, though part of it may be a remark or a mark',
  twice: 'Kept, though the same board is there already',
  header: 'Left out as a header',
  remarks: 'Left out as a title, heading or comment',
  labels: 'Left out as a board’s name or number',
  marks: 'Bullets, numbering or punctuation were taken off',
  cells: 'Left out as standing beside the objects',
  repeats: 'Left out as a repeat',
  unfit: 'Left out as too long, or a cell’s error',
  remainder: 'Left over, too few for another board',
  hidden: 'Left out as hidden in the workbook',
  sheets: 'Left out as a sheet with no boards',
};

/** Enough to name every word of a remainder. */
const MOST_EXAMPLES = 5;
const EXAMPLE_LENGTH = 40;

export function sumUp(jottings: readonly Jotting[]): Note[] {
  return NOTE_KINDS.flatMap((kind) => {
    const all = [...new Set(jottings.filter(([one]) => one === kind).map(([, text]) => text))];
    const examples = all.slice(0, kind === 'marks' ? 2 : MOST_EXAMPLES).map(shortened);
    return all.length > 0 ? [{ kind, count: all.length, examples }] : [];
  });
}

export function inEnglish({ kind, count, examples }: Note): string {
  const more = count > examples.length ? ` and ${count - examples.length} more` : '';
  return `${PHRASES[kind]}: ${examples.map((text) => `“${text}”`).join(', ')}${more}.`;
}

export function shortened(text: string): string {
  const characters = [...text];
  if (characters.length <= EXAMPLE_LENGTH) return text;
  return `${characters.slice(0, EXAMPLE_LENGTH - 1).join('')}…`;
}
