import type { Refusal } from '@parlour/engine';
import { whyTooLong } from './check/load';
import type { DividendAction } from './choices';
import type { Session } from './session';
import type { Shelf } from './shelf';

/** What is wrong with a cleaned text. A draft need only fit on its slip. */
export function whyNotText(
  { mode, language }: Session,
  { type, channel, text }: Extract<DividendAction, { type: 'write' | 'draft' }>,
  target: string,
  shelf: Shelf,
): Refusal | null {
  if (type === 'draft') return whyTooLong(text);
  return shelf.checkOf(language).whyBad(text, { channel, target, mode });
}
