import { breadthOf, charactersOf } from './breadth';

/** Between two of these a line ends with a hyphen. Scripts without capitals break with none. */
const CASED = /^[\p{Ll}\p{Lu}]/u;
const HYPHEN_EMS = 0.3;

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
  const characters = charactersOf(word);
  const count = Math.max(1, Math.ceil(breadthOf(word) / ems));
  const length = Math.ceil(characters.length / count);
  return Array.from({ length: count }, (_, at) => {
    const end = (at + 1) * length;
    return {
      text: characters.slice(at * length, end).join(''),
      hyphen: [end - 1, end].every((index) => CASED.test(characters[index] ?? '')),
    };
  });
}
