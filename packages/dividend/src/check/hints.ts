import { lettersOf } from './spelling';
import { runsOf } from './words';

const STARTS = '(?:start|begin|beginn)(?:s|ing)? (?:with|in)|(?:empieza|comienza) (?:por|con)';
const ENDS = '(?:end|finish)(?:s|es|ing)? (?:with|in|on)|(?:termina|acaba) (?:en|por|con)';
const ARTICLE = '(?:(?:an?|the|la|una) )?';
const NUMBER = `(?:[2-9]|1[0-9]|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six)teen|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce)`;
/** "Joins two letters" is about the post, and "twenty six letters" about a keyboard. */
const ACTION = String.raw`(?!(?:has|is|its|contains|needs|takes|uses) )\p{L}+s`;
const NOT_POST = `(?<!(?:^| )(?:hold|open|send|post|mail|deliver|carry|type|print|twenty|${ACTION}) )`;

/** Matched against folded words with single spaces, and only on whole words. */
const HINTS = [
  // A letter that goes on to describe something is honest: "starts with a key", "ends in U bends".
  `(?:${STARTS}|${ENDS}) ${ARTICLE}\\p{L}(?= (?:and|then|sound|ends|y)(?: |$)|$)`,
  `\\p{L} is (?:the |its )?(?:first|last|second|initial) letter`,
  `(?:${STARTS}|${ENDS}) ${ARTICLE}(?:letters?|letras?) \\p{L}{1,3}`,
  `${NOT_POST}${NUMBER} ?(?:letters?|letras|syllables?|silabas|vowels|vocales)`,
  `(?:first|last|second|initial) letter(?: is)? ${ARTICLE}\\p{L}`,
  `initials? (?:is |are )?\\p{L}(?= \\p{L}$|$)`,
  '(?:rhymes?|rhyming) (?:with|on)(?: \\p{L}+)?',
  'rima con(?: \\p{L}+)?',
  'anagram of|spel(?:led|t) (?:with|like|backwards)',
].map((pattern) => new RegExp(`(?<=^| )(?:${pattern})(?= |$)`, 'u'));

const OPENING = new RegExp(`(?<=^| )(?:${STARTS}) (\\p{L}{2,3}$|(?![aiy])\\p{L}(?= ))`, 'u');
const CLOSING = new RegExp(`(?<=^| )(?:${ENDS}) (\\p{L}{2,3})$`, 'u');

/** The words of an outright hint at the spelling. */
export function findHint(clue: string, target: string): string | null {
  for (const clause of clue.split(/[,;()!?]|\. | \p{Pd} /u)) {
    const words = runsOf(clause, { digits: true })
      .map(({ letters }) => letters)
      .join(' ');
    const hint = HINTS.map((pattern) => pattern.exec(words)).find(Boolean);
    const found = hint?.[0] ?? findEdgeOfName(words, lettersOf(target));
    if (found !== null) return found;
  }
  return null;
}

/** "Starts with st" is a hint when the name does, while "ends in tip" is not. */
function findEdgeOfName(words: string, name: string): string | null {
  const opening = OPENING.exec(words);
  if (opening?.[1] && name.startsWith(opening[1])) return opening[0];
  const closing = CLOSING.exec(words);
  return closing?.[1] && name.endsWith(closing[1]) ? closing[0] : null;
}
