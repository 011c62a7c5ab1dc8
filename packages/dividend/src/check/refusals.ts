import { badClue, type Refusal } from '@parlour/engine';
import { CHANNELS, mostWords } from '../channels';
import { countAgainstLimit, type WordCount } from './count';
import type { Findings } from './findings';
import type { Order } from './order';
import { typedAt } from './runs';
import { findTarget } from './spelling';

const EMOJI =
  /\p{Emoji_Presentation}|(?![©®™](?!\uFE0F))\p{Extended_Pictographic}|[#*\d]\uFE0F?\u20E3/u;

/** What is certainly against the rules in a clue that is not too long. */
export function whyAgainstRules(
  text: string,
  order: Order,
  { name, hints, lexicon }: Findings,
): Refusal | null {
  const spelling = typedAt(text, findTarget(text, name, lexicon));
  const hint = typedAt(text, hints.find(({ certain }) => certain) ?? null);
  return (
    naming('clue-emoji', EMOJI.exec(text)?.[0] ?? null, 'is an emoji, and a clue is words only') ??
    naming('clue-spells-target', spelling, 'spells the target') ??
    naming('clue-spelling-hint', hint, 'is a spelling hint') ??
    whyWrongLength(countAgainstLimit(text, order, lexicon), order)
  );
}

function naming(reason: string, word: string | null, fault: string): Refusal | null {
  return word === null ? null : badClue(reason, `“${word}” ${fault}.`, { word });
}

function whyWrongLength({ words, certain }: WordCount, { channel, mode }: Order): Refusal | null {
  const { name } = CHANNELS[channel];
  const most = mostWords(channel, mode);
  if (words === 0) return badClue('clue-empty', 'A clue needs at least one word.');
  if (certain <= most) return null;
  const limit = most === 1 ? 'one word' : `at most ${most} words`;
  const message = `${name} takes ${limit}, and this has ${words}.`;
  return badClue('clue-too-many-words', message, { channel: name, most, words });
}
