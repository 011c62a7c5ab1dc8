import type { Jotting } from '../notes';
import type { Row } from '../row';
import { byBareColumn, byNamedColumn } from './by-column';
import { byKey } from './by-key';
import { byLine } from './by-line';
import { byRow } from './by-row';
import { bySpaces } from './by-spaces';
import { entriesOf, firstText, type Entry } from './entries';
import { isSentence } from './looks';
import { keptInDoubt } from './punctuation';
import { isListLong, isSix, most, runsOf, type Reading } from './reading';
import { byRunOn } from './run-on';

/** Works out how a sheet or a text lays out its boards. Each layout is tried, the surest first. */
export function readLayout(rows: readonly Row[]): Reading {
  const jottings: Jotting[] = [];
  const entries = entriesOf(rows, jottings);
  const reading = withMarkedLists(readEntries(entries), entries);
  const kept = reading.offers.flatMap(({ objects }) => keptInDoubt(objects));
  return { ...reading, jottings: [...jottings, ...reading.jottings, ...kept] };
}

function readEntries(entries: readonly Entry[]): Reading {
  const named = byNamedColumn(entries);
  if (named) return named;
  const rows = byRow(entries);
  if (!rows) return bySpaces(entries) ?? byLine(entries);
  if (rows.offers.some(({ objects }) => isSix(objects))) return rows;
  // If nothing else fits either, the fault is told by its row.
  return byKey(entries) ?? byBareColumn(entries) ?? byRunOn(entries) ?? rows;
}

/** A board's worth of lines with one bullet is no heading, whatever layout the rest of the file has. */
function withMarkedLists(reading: Reading, entries: readonly Entry[]): Reading {
  const remarks = new Set(
    reading.jottings.flatMap(([kind, text]) => (kind === 'remarks' ? text : [])),
  );
  const isLost = (entry: Entry): boolean =>
    entry.marker !== '' && entry.cells.length === 1 && remarks.has(firstText(entry));
  const lists = runsOf(
    entries,
    (entry, before) => !isLost(entry) || !isLost(before) || entry.marker !== before.marker,
  ).filter((run) => isListLong(run) && !most(run.map(firstText), isSentence));
  if (lists.length === 0) return reading;

  const found = new Set(lists.flat().map(firstText));
  const others = reading.jottings.filter(([kind, text]) => kind !== 'remarks' || !found.has(text));
  const all = [{ ...reading, jottings: others }, ...lists.map(byLine)];
  return {
    ...reading,
    offers: all.flatMap(({ offers }) => offers).sort((one, other) => one.line - other.line),
    jottings: all.flatMap(({ jottings }) => jottings),
  };
}
