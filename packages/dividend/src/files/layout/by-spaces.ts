import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { quoteOf, type Row } from '../row';
import { byRow } from './by-row';
import { firstText, type Entry } from './entries';
import { isSix, isWhole, type Reading } from './reading';

/** Several different lines of just six words each, and nothing that a sentence has. */
export function bySpaces(entries: readonly Entry[]): Reading | null {
  const lines = entries.filter(({ role }) => role !== 'comment').map(firstText);
  const wordsOf = (text: string): string[] => text.replace(/^[^:]+: /, '').split(' ');
  const sixes = lines.filter((text) => isSix(wordsOf(text)) && !/[.!?,]/.test(text));
  const others = lines.filter((text) => wordsOf(text).length > OBJECTS_ON_A_BOARD / 2);
  if (new Set(sixes).size < 2 || sixes.length < others.length || sixes.length < lines.length / 3)
    return null;

  const split = entries.map((entry) => {
    const text = firstText(entry);
    if (entry.role === 'comment' || !isSix(wordsOf(text))) return entry;
    const [first = '', ...rest] = wordsOf(text);
    const start = text.slice(0, text.length - wordsOf(text).join(' ').length) + first;
    return { ...entry, cells: [start, ...rest].map((word, column) => ({ column, text: word })) };
  });
  const reading = byRow(split);
  if (!reading || !isWhole(reading)) return null;
  const jottings = sixes.map((text): Jotting => ['split', text]);
  return { ...reading, jottings: [...jottings, ...reading.jottings], isLoose: true };
}

/** Six words that are the whole file. A sentence nearly always has a shorter word, or a stop. */
export function byLoneLine([row, ...others]: readonly Row[]): Reading | null {
  if (!row || others.length > 0) return null;
  const text = quoteOf(row);
  const objects = text.split(' ');
  if (!isSix(objects) || !objects.every((word) => /^\p{L}[\p{L}\p{M}-]{2,}$/u.test(word)))
    return null;
  return { offers: [{ line: row.line, objects }], jottings: [['split', text]] };
}
