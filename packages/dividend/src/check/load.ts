import type { Language } from '../languages';
import type { ClueCheck } from './clue-check';

export type { ClueCheck } from './clue-check';
export type { Order } from './order';
export { CLUE_LENGTH, whyTooLong } from './too-long';
export type { Warning } from './warnings';

const LOADERS: Readonly<Record<Language, () => Promise<{ check: ClueCheck }>>> = {
  en: () => import('./en'),
  es: () => import('./es'),
  fr: () => import('./fr'),
  de: () => import('./de'),
  it: () => import('./it'),
  pt: () => import('./pt'),
};

export async function loadCheck(language: Language): Promise<ClueCheck> {
  return (await LOADERS[language]()).check;
}
