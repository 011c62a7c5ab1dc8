import { isDeepStrictEqual } from 'node:util';
import type { Operation } from '@parlour/protocol';

type Fields = Readonly<Record<string, unknown>>;

/** A list that keeps only its latest items is recognised if it dropped no more than this many. */
const LONGEST_SLIDE = 4;

/**
 * Adds to `ops` the RFC 6902 operations that turn `before` into `after`. Shared references are
 * skipped, but the result depends on the values alone: its shape must not hint at how they were made.
 */
export function diff(before: unknown, after: unknown, path: string, ops: Operation[]): void {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, path, ops);
  else if (isFields(before) && isFields(after)) diffFields(before, after, path, ops);
  else ops.push({ op: 'replace', path, value: after });
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function pointer(path: string, key: string): string {
  return `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

function diffFields(before: Fields, after: Fields, path: string, ops: Operation[]): void {
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (old === value || value === undefined) continue;
    if (old === undefined) ops.push({ op: 'add', path: pointer(path, key), value });
    else diff(old, value, pointer(path, key), ops);
  }
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) {
      ops.push({ op: 'remove', path: pointer(path, key) });
    }
  }
}

function sharedStart(before: readonly unknown[], after: readonly unknown[]): number {
  const length = Math.min(before.length, after.length);
  let index = 0;
  while (index < length && before[index] === after[index]) index++;
  return index;
}

function slide(before: readonly unknown[], after: readonly unknown[]): number {
  if (before.length !== after.length || isDeepStrictEqual(before[0], after[0])) return 0;
  for (let by = 1; by <= LONGEST_SLIDE && by < before.length; by++) {
    if (before.every((item, index) => index < by || isDeepStrictEqual(item, after[index - by]))) {
      return by;
    }
  }
  return 0;
}

function diffLists(before: unknown[], after: unknown[], path: string, ops: Operation[]): void {
  const shared = sharedStart(before, after);
  if (shared === before.length && shared === after.length) return;
  // A list of words is shorter sent whole than word by word.
  if (after.every((item) => typeof item !== 'object')) {
    return void ops.push({ op: 'replace', path, value: after });
  }

  const dropped = shared === 0 ? slide(before, after) : 0;
  for (let count = 0; count < dropped; count++) ops.push({ op: 'remove', path: `${path}/0` });
  const kept = before.length - dropped;
  for (let index = dropped > 0 ? kept : shared; index < after.length; index++) {
    if (index < kept) diff(before[index], after[index], `${path}/${index}`, ops);
    else ops.push({ op: 'add', path: `${path}/-`, value: after[index] });
  }
  for (let index = kept - 1; index >= after.length; index--) {
    ops.push({ op: 'remove', path: `${path}/${index}` });
  }
}
