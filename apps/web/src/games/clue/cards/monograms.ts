import { initialsOf } from '../notebook/initials';
import { charactersOf } from './breadth';

/** "The Shed", "la cocina" and "das Bad" are known by their nouns. */
const ARTICLE =
  /^(?:(?:the|an?|[ei]l|l[aeo]s?|un[aeo]?|un[ao]s|des|i|gli|der|die|das|eine?|[ao]s?|uma?) |(?:l|un)['’])(?=\S)/i;

/** A letter for each name, or two where one would not tell it from the rest. */
export function monogramsOf(names: readonly string[]): string[] {
  const words = names.map((name) => {
    const bare = name.replace(ARTICLE, '');
    return bare.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || bare;
  });
  const initials = initialsOf(words);
  const heads = initials.map((letters) => charactersOf(letters)[0] ?? '');
  return heads.map((head, index) =>
    heads.indexOf(head) === heads.lastIndexOf(head) ? head : (initials[index] ?? head),
  );
}
