const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
const UTF8 = new TextEncoder();

/** Room for the longest emoji sequences, while a line of stacked accents is still refused. */
const BYTES_PER_CHARACTER = 40;
const MOST_BYTES = 4096;

// Controls, halves of surrogate pairs, direction overrides and invisible spacers. The joiners
// U+200C and U+200D stay, because Persian, Indic scripts and emoji are spelt with them.
const UNWANTED = /[\p{Cc}\p{Cs}\u00AD\u200B\u202A-\u202E\u2060-\u206F\uFEFF\uFFF9-\uFFFB]/gu;
// No script stacks this many marks on a letter, and normalising them takes quadratic time.
const TOWER_OF_MARKS = /(\p{M}{30})\p{M}+/gu;
// These are no spaces to Unicode, and draw as one: Braille's blank, Hangul's fillers, an empty notehead.
const BLANKS = /[\u2800\u115F\u1160\u{1D159}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

/** People's text as it is stored: one trimmed line, or nothing if none of it would be visible. */
export function cleanText(text: string): string {
  const line = text
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(UNWANTED, '')
    .replace(/\s+/g, ' ')
    .replace(TOWER_OF_MARKS, '$1')
    .trim()
    .normalize('NFC');
  return VISIBLE.test(line) ? line : '';
}

/** Characters as people count them: a flag or an accented letter is one. */
export function countCharacters(text: string): number {
  return Array.from(GRAPHEMES.segment(text)).length;
}

/** Whether text keeps to a limit in characters, and to the byte cap that goes with it. */
export function fitsIn(text: string, characters: number): boolean {
  if (text.length <= characters) return true;
  const bytes = Math.min(characters * BYTES_PER_CHARACTER, MOST_BYTES);
  return UTF8.encode(text).length <= bytes && countCharacters(text) <= characters;
}

/** What two cleaned names share if people would take them for the same. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(BLANKS, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toUpperCase()
    .toLowerCase();
}
