import { dropAccents, fold } from './letters';

/** Where something stands in the clue as it was typed. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** An unbroken run of letters. */
export interface Run extends Stretch {
  /** Folded. */
  readonly letters: string;
  /** The same, without accents. */
  readonly plain: string;
  /** The indexes in `letters` that fall within one typed letter, as between the halves of ß. */
  readonly seams: readonly number[];
  /** What was typed between the run before and this one. */
  readonly gap: string;
}

const LETTER_RUN = /[\p{Alphabetic}\p{M}\p{Default_Ignorable_Code_Point}]+/gu;
const LETTER_OR_DIGIT_RUN = /[\p{Alphabetic}\p{N}\p{M}\p{Default_Ignorable_Code_Point}]+/gu;

export function runsOf(text: string, { digits } = { digits: false }): Run[] {
  const runs: Run[] = [];
  let end = 0;
  for (const match of text.matchAll(digits ? LETTER_OR_DIGIT_RUN : LETTER_RUN)) {
    const letters = fold(match[0]);
    if (letters === '') continue;
    const gap = text.slice(end, match.index);
    end = match.index + match[0].length;
    const seams = seamsIn(match[0]);
    runs.push({ letters, plain: dropAccents(letters), seams, gap, start: match.index, end });
  }
  return runs;
}

function seamsIn(typed: string): number[] {
  let folded = 0;
  return typed
    .split(/[ßẞæÆœŒ]/)
    .slice(0, -1)
    .map((piece) => {
      folded += fold(piece).length + 2;
      return folded - 1;
    });
}

export function typedAt(text: string, stretch: Stretch | null): string | null {
  return stretch && text.slice(stretch.start, stretch.end);
}
