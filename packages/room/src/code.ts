/** No vowels and no Y, so no code spells a word; no L, N, Q or V, which pass for I, M, O and U. */
export const CODE_LETTERS = 'BCDFGHJKMPRSTWXZ';
export const CODE_LENGTH = 6;

/** A code as someone typed it, in its one written form, or null if it cannot be a code. */
export function readCode(typed: string): string | null {
  const code = typed.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  return /^[B-DF-HJ-NP-TV-Z]{6}$/.test(code) ? code : null;
}
