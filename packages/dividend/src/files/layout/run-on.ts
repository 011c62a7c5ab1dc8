import type { Jotting } from '../notes';
import { quoteOf } from '../row';
import { firstText, type Entry } from './entries';
import { isSentence } from './looks';
import { isAboutSix, most, type Reading } from './reading';
import { FEWEST_WORDS, wordList } from './word-list';

const NAME = /^[^:：]+(?:: |：)(?=.)/u;

/** A list of words with commas between, on one long line or on lines that are not boards. */
export function byRunOn(entries: readonly Entry[]): Reading | null {
  const lines = entries.filter(({ cells, role }) => cells.length > 1 && role !== 'comment');
  const isLong =
    most(lines, ({ cells }) => cells.length >= FEWEST_WORDS) ||
    (lines[0]?.cells.length ?? 0) >= FEWEST_WORDS;
  const cells = lines.flatMap((line) => line.cells);
  if (
    !isLong ||
    most(lines, (line) => isAboutSix(line.cells)) ||
    most(cells, ({ text }) => isSentence(text))
  )
    return null;
  const listed = new Set(lines);
  const remarks = entries.filter((entry) => !listed.has(entry));
  const list = wordList(lines.map(withoutName));
  const jottings = remarks.map((entry): Jotting => ['remarks', quoteOf(entry)]);
  for (const line of lines) {
    const [name] = NAME.exec(firstText(line)) ?? [];
    if (name) jottings.push(['labels', name.trim()]);
  }
  return { ...list, jottings: [...list.jottings, ...jottings] };
}

function withoutName(line: Entry): Entry {
  const cells = line.cells.map((cell, at) =>
    at === 0 ? { ...cell, text: cell.text.replace(NAME, '') } : cell,
  );
  return { ...line, cells };
}
