import { badClue, fitsIn, type Refusal } from '@parlour/engine';
import { CHANNELS, type Channel } from '../channels';
import { findHint } from './hints';
import { findTarget, findWordOfTarget } from './spelling';
import { countWords } from './words';

export const CLUE_LENGTH = 80;

const EMOJI =
  /\p{Emoji_Presentation}|(?![©®™](?!\uFE0F))\p{Extended_Pictographic}|[#*\d]\uFE0F?\u20E3/u;

export function whyTooLong(text: string): Refusal | null {
  if (fitsIn(text, CLUE_LENGTH)) return null;
  const message = `A clue has at most ${CLUE_LENGTH} characters.`;
  return badClue('clue-too-long', message, { most: CLUE_LENGTH });
}

/** What is certainly against the rules in a cleaned clue. It depends on the target: helpers only. */
export function whyBadClue(text: string, channel: Channel, target: string): Refusal | null {
  return (
    whyTooLong(text) ??
    naming('clue-emoji', EMOJI.exec(text)?.[0] ?? null, 'is an emoji, and a clue is words only') ??
    naming('clue-spells-target', findTarget(text, target), 'spells the target') ??
    naming('clue-word-of-target', findWordOfTarget(text, target), 'is a word of the target') ??
    naming('clue-spelling-hint', findHint(text, target), 'is a spelling hint') ??
    whyWrongLength(text, channel)
  );
}

function naming(reason: string, word: string | null, fault: string): Refusal | null {
  return word === null ? null : badClue(reason, `“${word}” ${fault}.`, { word });
}

function whyWrongLength(text: string, channel: Channel): Refusal | null {
  const { name, mostWords } = CHANNELS[channel];
  const words = countWords(text);
  if (words === 0) return badClue('clue-empty', 'A clue needs at least one word.');
  if (words <= mostWords) return null;
  const message = `${name} takes at most ${mostWords} words, and this has ${words}.`;
  return badClue('clue-too-many-words', message, { channel: name, most: mostWords, words });
}
