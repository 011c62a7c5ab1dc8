import { mostWords } from '../channels';
import { countAgainstLimit } from './count';
import type { Findings } from './findings';
import { isReversalOf, kinshipTo, type Kinship } from './kin';
import { isOneLetterWord, type Lexicon } from './lexicon';
import type { Name } from './name';
import type { Order } from './order';
import { subjectOutOfPlace, type Subject } from './out-of-place';
import { runsOf, type Run, type Stretch } from './runs';
import { findUnaccented } from './spelling';

/** Something that only people can judge. The writer may seal the clue anyway. */
export interface Warning {
  readonly kind: Kinship | Subject | 'rhyme' | 'initial' | 'spelling' | 'hint' | 'length';
  /** As it was typed. For `length`, the whole clue. */
  readonly word: string;
}

type Kind = Warning['kind'];
type Doubt = Stretch & { readonly kind: Kind };

export function doubtsAbout(
  text: string,
  order: Order & { readonly rhymes: string },
  { name, hints, lexicon }: Findings,
): Warning[] {
  const spelling = findUnaccented(text, name, lexicon);
  const phrases: Doubt[] = [
    ...(spelling ? [{ ...spelling, kind: 'spelling' as const }] : []),
    ...hints.slice(0, 1).map((hint) => ({ ...hint, kind: 'hint' as const })),
  ];
  const words = doubtfulWords(text, order, name, lexicon).filter(
    ({ start }) => !phrases.some((phrase) => phrase.start <= start && start < phrase.end),
  );
  const warnings = [...phrases, ...words].map(({ kind, start, end }) => ({
    kind,
    word: text.slice(start, end),
  }));
  const count = countAgainstLimit(text, order, lexicon);
  const most = mostWords(order.channel, order.mode);
  const mayBeTooLong = count.words > most && count.certain <= most;
  return mayBeTooLong ? [...warnings, { kind: 'length', word: text }] : warnings;
}

function doubtfulWords(
  text: string,
  { channel, rhymes }: Order & { readonly rhymes: string },
  name: Name,
  lexicon: Lexicon,
): Doubt[] {
  const runs = runsOf(text);
  const kinshipOf = kinshipTo(name, lexicon);
  const rhyming = new Set(rhymes.split(' '));
  const lastWord = name.words[name.words.length - 1] ?? '';

  const kindOf = (word: string, index: number): Kind | undefined => {
    if (word.length === 1 && isLoneInitial(runs, index, name, lexicon)) return 'initial';
    if (lexicon.smallWords.has(word)) return undefined;
    if (word.length > 1 && name.initials.includes(word)) return 'initial';
    if (isReversalOf(name, word)) return 'spelling';
    return (
      kinshipOf(word) ??
      (lexicon.rhymesWith?.(lastWord, word, rhyming) ? 'rhyme' : undefined) ??
      subjectOutOfPlace(runs, index, channel, lexicon)
    );
  };

  return runs.flatMap(({ letters, start, end }, index) => {
    const kind = kindOf(letters, index);
    return kind ? [{ kind, start, end }] : [];
  });
}

/** Not the letter of "l'eau", "clerk's", "3D" or "usa-o", nor a word such as "a" with more to come. */
function isLoneInitial(runs: readonly Run[], index: number, name: Name, lists: Lexicon): boolean {
  const [run, next] = [runs[index], runs[index + 1]];
  if (!run || ![name.letters, ...name.mainWords].some((word) => word.startsWith(run.letters)))
    return false;
  const isAttached = /^['’´-]$/.test(run.gap) && index > 0;
  const isElided = /^['’´]$/.test(next?.gap ?? '');
  const isAWord = isOneLetterWord(run.letters, lists.smallWords) && /^\s+$/.test(next?.gap ?? '');
  return !isAttached && !isElided && !isAWord && !/\d$/.test(run.gap);
}
