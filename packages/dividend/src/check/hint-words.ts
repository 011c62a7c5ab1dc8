/**
 * How a language talks about spelling. Each field is the source of a regular expression, which is
 * matched against whole words in lower case, with no accents and single spaces between.
 */
export interface HintWords {
  /** "Starts with", which a key may follow as well as a letter. */
  readonly starts: string;
  readonly ends: string;
  /** "First letter", "spelt with": said of a letter, before or after it. */
  readonly ofALetter: string;
  readonly initials: string;
  /** "Rhymes with", "anagram of": said of another word. */
  readonly ofAWord: string;
  readonly backwards: string;
  readonly letters: string;
  /** The letters' own names, where they are usual in writing: "eme". */
  readonly letterNames?: string;
  /** Syllables, vowels and consonants. */
  readonly sounds: string;
  /** "Word", "name". */
  readonly word: string;
  /** Articles and the likes of "it has", which may stand before and within a hint. */
  readonly fillers: string;
  /** What may follow a letter and leave it a letter: "and", "sound". */
  readonly afterALetter: string;
  /** From two up, with spaces between the numbers and bars between the spellings of one. */
  readonly numbers: string;
}
