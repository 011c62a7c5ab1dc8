// All six languages at once. A page takes the one that it needs from load.ts.
import type { Refusal } from '@parlour/engine';
import type { Channel } from '../channels';
import type { Language } from '../languages';
import type { ClueCheck } from './clue-check';
import { check as de } from './de';
import { check as en } from './en';
import { check as es } from './es';
import { check as fr } from './fr';
import { check as it } from './it';
import { check as pt } from './pt';
import type { Warning } from './warnings';

export type { ClueCheck } from './clue-check';
export type { Order } from './order';
export { CLUE_LENGTH, whyTooLong } from './too-long';
export type { Warning } from './warnings';

const CHECKS: Readonly<Record<Language, ClueCheck>> = { en, es, fr, de, it, pt };

export function checkOf(language: Language): ClueCheck {
  return CHECKS[language];
}

/** This and the next two were released before there were languages: they are Classic in English. */
export function whyBadClue(text: string, channel: Channel, target: string): Refusal | null {
  return en.whyBad(text, { channel, target, mode: 'classic' });
}

export function warningsFor(
  text: string,
  channel: Channel,
  { target, rhymes }: { readonly target: string; readonly rhymes: string },
): Warning[] {
  return en.warnings(text, { channel, target, rhymes, mode: 'classic' });
}

export function countWords(text: string): number {
  return en.countWords(text, { channel: 'do', target: '', mode: 'classic' });
}
