import type { HintWords } from './hint-words';
import { isOneLetterWord, type WordSet } from './lexicon';
import type { Name } from './name';

type Verdict = 'certain' | 'doubtful' | null;

/** A pattern's match in one clause. */
interface Reading {
  /** What the pattern's group caught. */
  readonly caught: string;
  /** The rest of the clause, on either side. */
  readonly before: string;
  readonly after: string;
  /** Whether its last word goes on, as in "U-bend" and "l'eau". */
  readonly runsOn: boolean;
  /** The target, without accents. */
  readonly name: Pick<Name, 'letters' | 'words' | 'initials'>;
  readonly smallWords: WordSet;
}

type Pattern = readonly [source: string, judge: (reading: Reading) => Verdict];

const LETTER = String.raw`\p{L}`;
/** A crutch ends in a T, and a drain in a U. */
const SHAPES = 'cjlstuvxy';
/** A compass shows four letters and a number plate three. */
const MOST_LETTERS_ON_A_THING = 4;
/** A longer piece of the name may be meant as a word: a ballpoint ends in "point". */
const LONGEST_SYLLABLE = 3;

const certainIf = (holds: boolean): Verdict => (holds ? 'certain' : null);
const doubtfulIf = (holds: boolean): Verdict => (holds ? 'doubtful' : null);

export function patternsOf(words: HintWords): Pattern[] {
  const fill = `(?:(?:${words.fillers}) ){0,3}`;
  const onlyFillers = new RegExp(`^(?:(?:${words.fillers}|${words.word})(?: |$))*$`, 'u');
  const opens = ({ before }: Reading): boolean => onlyFillers.test(before);
  return [aboutLetters, aboutLength, aboutOtherWords].flatMap((about) => about(words, fill, opens));
}

/** `fill` matches a few fillers, and `opens` says whether nothing else comes before a match. */
type Patterns = (words: HintWords, fill: string, opens: (reading: Reading) => boolean) => Pattern[];

const aboutLetters: Patterns = (words, fill, opens) => {
  const { starts, ends, ofALetter, initials, letters, letterNames = '(?!)' } = words;
  const afterALetter = new RegExp(`^(?:$|(?:${words.afterALetter})(?: |$))`, 'u');
  const closes = ({ after }: Reading): boolean => afterALetter.test(after);
  const isNoWord = ({ caught, runsOn, smallWords }: Reading): boolean =>
    !runsOn && !isOneLetterWord(caught, smallWords);
  const startsName = ({ caught, name }: Reading): boolean => name.letters.startsWith(caught);
  const endsName = ({ caught, name }: Reading): boolean => name.letters.endsWith(caught);

  // A letter that goes on to describe something is honest: "starts with a key".
  const aFirstLetter = (it: Reading): Verdict =>
    certainIf(closes(it) || (startsName(it) && isNoWord(it)));
  const aLastLetter = (it: Reading): Verdict => {
    const mayBeAShape = SHAPES.includes(it.caught);
    if (closes(it)) return mayBeAShape && !endsName(it) ? 'doubtful' : 'certain';
    return (mayBeAShape ? doubtfulIf : certainIf)(endsName(it) && isNoWord(it));
  };
  const aPiece = (it: Reading, fits: boolean): Verdict =>
    (it.caught.length <= LONGEST_SYLLABLE ? certainIf : doubtfulIf)(fits && closes(it));

  return [
    [`(?:${starts}|${ofALetter}|${initials}) ${fill}(${LETTER})`, aFirstLetter],
    [`(?:${ends}) ${fill}(${LETTER})`, aLastLetter],
    [
      `(?:${starts}|${ends}) ${fill}(?:${letters}) (${LETTER}{1,3})`,
      (it) => certainIf(closes(it) || (it.caught.length === 1 && isNoWord(it))),
    ],
    [`(?:${starts}) (${LETTER}{2,})`, (it) => aPiece(it, startsName(it))],
    [`(?:${ends}) (${LETTER}{2,})`, (it) => aPiece(it, endsName(it))],
    [`(?:${starts}) ${fill}(?:${letterNames})`, (it) => doubtfulIf(closes(it))],
    [
      `(${LETTER}) ${fill}(?:${ofALetter})`,
      (it) => certainIf(opens(it) && closes(it) && (isNoWord(it) || startsName(it))),
    ],
    [
      `(?:${letters}) (${LETTER})`,
      (it) => doubtfulIf(opens(it) && closes(it) && it.name.letters.includes(it.caught)),
    ],
    [
      `(?:${initials}) ${fill}(${LETTER}{2,4}|${LETTER}(?: ${LETTER}){1,3})`,
      ({ caught, name }) => certainIf(name.initials.includes(caught.replace(/ /g, ''))),
    ],
  ];
};

const aboutLength: Patterns = (words, _fill, opens) => {
  const numbers = words.numbers.split(' ').map((spellings) => spellings.split('|'));
  const number = `(${numbers.flat().join('|')}|[2-9]|1[0-9])`;
  const aWord = new RegExp(` (?:${words.word}) `, 'u');

  const aLength = (it: Reading): Verdict => {
    const { caught, before, after, name } = it;
    const count = Number(caught) || numbers.findIndex((one) => one.includes(caught)) + 2;
    const fits = [name.letters, ...name.words].some(({ length }) => length === count);
    // "Holds three letters" is about the post.
    if (!opens(it)) return doubtfulIf(fits);
    if (fits || aWord.test(` ${before} ${after} `)) return 'certain';
    return (count > MOST_LETTERS_ON_A_THING ? certainIf : doubtfulIf)(after === '');
  };

  return [
    [`${number} ?(?:${words.letters})`, aLength],
    [`${number} ?(?:${words.sounds})`, () => 'certain'],
  ];
};

const aboutOtherWords: Patterns = ({ ofAWord, backwards }, fill, opens) => {
  // "Write rhymes with it" is about a pen.
  const anotherWord = (it: Reading): Verdict =>
    certainIf(opens(it) || (it.caught !== '' && !it.smallWords.has(it.caught)));
  const aReversal = ({ caught, name }: Reading): Verdict =>
    certainIf([...caught].reverse().join('') === name.letters);
  return [
    [`(?:${ofAWord})(?: ${fill}(${LETTER}+))?`, anotherWord],
    [`(${LETTER}+) ${fill}(?:${backwards})`, aReversal],
    [`(?:${backwards}) ${fill}(${LETTER}+)`, aReversal],
  ];
};
