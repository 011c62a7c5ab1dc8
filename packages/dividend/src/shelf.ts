import type { Board, Pack } from './boards';
import type { ClueCheck } from './check/clue-check';
import type { Language } from './languages';

/** What the rules look up. It is handed in, so that a browser can play without every language. */
export interface Shelf {
  boardsOf(pack: Pack, language: Language): readonly Board[];
  checkOf(language: Language): ClueCheck;
  /** With spaces between. */
  rhymesOf(target: string, language: Language): string;
}
