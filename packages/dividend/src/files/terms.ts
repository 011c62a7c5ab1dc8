// What the reader and the page both name. An entry point of its own, so that no phone loads the reader.

/** Those that a host can choose, by the alphabets that they were made for. */
export const ENCODINGS = {
  unicode: ['utf-8', 'utf-16le', 'utf-16be'],
  western: ['windows-1252', 'macintosh', 'iso-8859-15', 'ibm850'],
  central: ['windows-1250', 'iso-8859-2', 'x-mac-ce', 'ibm852'],
  baltic: ['windows-1257'],
  turkish: ['windows-1254'],
  vietnamese: ['windows-1258'],
  cyrillic: ['windows-1251', 'koi8-u', 'ibm866', 'x-mac-cyrillic', 'iso-8859-5'],
  greek: ['windows-1253', 'iso-8859-7'],
  hebrew: ['windows-1255'],
  arabic: ['windows-1256', 'iso-8859-6'],
  thai: ['windows-874'],
  japanese: ['shift_jis', 'euc-jp'],
  chinese: ['gb18030', 'big5'],
  korean: ['euc-kr'],
} as const;
export type Region = keyof typeof ENCODINGS;
export type FileEncoding = (typeof ENCODINGS)[Region][number];

/** In the order that they are told: guesses first, since those can be wrong. */
export const NOTE_KINDS = [
  'encoding',
  'encoded-twice',
  'word-list',
  'by-column',
  'by-row',
  'by-key',
  'split',
  'joined',
  'kept',
  'twice',
  'header',
  'remarks',
  'labels',
  'marks',
  'cells',
  'repeats',
  'unfit',
  'remainder',
  'hidden',
  'sheets',
] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** One kind of thing that the reader guessed or left out. */
export interface Note {
  readonly kind: NoteKind;
  /** How often it did. */
  readonly count: number;
  /** The first few, in the file's own words. For `encoding`, its name. */
  readonly examples: readonly string[];
}
