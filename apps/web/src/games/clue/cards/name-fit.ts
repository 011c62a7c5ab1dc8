import { breadthOf, charactersOf } from './breadth';

/** Between two of these a line ends with a hyphen. Scripts without capitals break with none. */
const CASED = /^[\p{Ll}\p{Lu}]/u;
const HYPHEN_EMS = 0.3;

const VOWEL = '[aeiouyà-æè-ïò-öø-ýœ]';
const ONSET = '(?:sch[lmnrw]?|[cpst]h|ck|[bcfgp][lr]|[dt]r|[b-df-hj-np-tv-xzßçñ])';
/** Roughly, since a name's language is not known: the next begins with the consonants of its vowel. */
const SYLLABLE = new RegExp(`.*?${VOWEL}.*?(?=${ONSET}${VOWEL})|.+`, 'gis');

/** A line may end after it. */
interface Piece {
  readonly text: string;
  /** It ends in the middle of a word. */
  readonly hyphen: boolean;
}

interface Space {
  /** About how many ems a line has. */
  readonly ems: number;
  readonly lines: number;
  /** Smaller than this a name is hard to read, so it breaks instead. */
  readonly least: number;
}

/** How small a name must be set to fit, and where it may break: within a word only as a last resort. */
export function fitName(
  name: string,
  { ems, lines, least }: Space,
): { readonly scale: number; readonly pieces: readonly Piece[] } {
  const words = name.match(/ |[^ -]*-|[^ -]+/g) ?? [];
  const pieces = words.flatMap((word) => piecesOf(word, ems / least));
  const breadths = pieces.map(({ text, hyphen }) => breadthOf(text) + (hyphen ? HYPHEN_EMS : 0));
  const needed = Math.max(breadthOf(name) / lines, ...breadths);
  return { scale: Math.max(least, Math.min(1, ems / needed)), pieces };
}

/** A word that is too broad, in even pieces: left to itself it would drop one last letter. */
function piecesOf(word: string, ems: number): Piece[] {
  const fewest = Math.ceil(breadthOf(word) / ems);
  return fewest > 1 ? cutInto(word, ems, fewest, fewest + 1) : [{ text: word, hyphen: false }];
}

/** Text in pieces: cut between syllables if each then fits so many ems, or else into the fewest. */
export function cutInto(text: string, ems: number, fewest: number, most = fewest): Piece[] {
  const fit = (parts: readonly string[]): boolean =>
    parts.every((part, at) => breadthOf(part) + (parts[at + 1] ? HYPHEN_EMS : 0) <= ems);
  const spoken = [fewest, most].map((count) => sharedOut(text.match(SYLLABLE) ?? [], count));
  const parts = spoken.find(fit) ?? sharedOut(charactersOf(text), fewest);
  return parts.map((part, at) => ({
    text: part,
    hyphen: [charactersOf(part).at(-1), parts[at + 1]].every((side) => CASED.test(side ?? '')),
  }));
}

/** Each unit goes to the share of the whole breadth in which its middle lies. */
function sharedOut(units: readonly string[], count: number): string[] {
  const share = breadthOf(units.join('')) / count;
  const parts: string[] = [];
  let before = 0;
  for (const unit of units) {
    const at = Math.min(count - 1, Math.floor((before + breadthOf(unit) / 2) / share));
    parts[at] = (parts[at] ?? '') + unit;
    before += breadthOf(unit);
  }
  return parts.filter(Boolean);
}
