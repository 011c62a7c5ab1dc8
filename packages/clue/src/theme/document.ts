import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { CARDS, type Card } from '../cards';
import { cleanTheme, faultsInTheme, type OwnTheme, type ThemeFault } from './theme';

const KIND = 'clue-theme';
const FORMAT = 1;
/** A theme is two deep. The parser recurses, so a text with far more brackets is not given to it. */
const MOST_BRACKETS = 1000;
/** Of a key that a fault quotes. */
const QUOTED_LENGTH = 30;

export type DocumentFault =
  | ThemeFault
  | { readonly cause: 'empty' | 'too-large' | 'not-unicode' | 'not-a-theme' | 'newer' | 'bad-link' }
  | { readonly cause: 'not-json'; readonly line: number }
  | { readonly cause: 'unknown-key' | 'repeated-key' | 'not-text'; readonly key: string };

/** A whole theme that can be played, or the first thing that is wrong with it. */
export type Reading = OwnTheme | DocumentFault;

/** A theme as a file, a link and a device hold it. */
export function documentOf({ question, names }: OwnTheme): object {
  return { parlour: KIND, format: FORMAT, question, names };
}

export function readDocument(text: string): Reading {
  if (text.trim() === '') return { cause: 'empty' };
  if (text.split(/[[{]/).length > MOST_BRACKETS) return { cause: 'not-a-theme' };
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (tree?.type !== 'object') return { cause: 'not-a-theme' };
  if (errors[0]) {
    return { cause: 'not-json', line: text.slice(0, errors[0].offset).split(/\r\n?|\n/).length };
  }

  const stated = (key: string): unknown => entriesOf(tree).find(([at]) => at === key)?.[1].value;
  const format = Number(stated('format'));
  if (stated('parlour') !== KIND || !(format >= FORMAT)) return { cause: 'not-a-theme' };
  if (format > FORMAT) return { cause: 'newer' };

  const fields = fieldsOf(tree, ['parlour', 'format', 'question', 'names']);
  if ('cause' in fields) return fields;
  const listed = fields.get('names');
  if (listed?.type !== 'object') return { cause: 'not-a-theme' };
  const cards = fieldsOf(listed, CARDS);
  if ('cause' in cards) return cards;

  const question = textOf(fields.get('question'));
  if (question === null) return { cause: 'not-text', key: 'question' };
  const names: Partial<Record<Card, string>> = {};
  for (const [card, node] of cards) {
    const name = textOf(node);
    if (name === null) return { cause: 'not-text', key: card };
    names[card] = name;
  }
  const theme = cleanTheme({ names, question });
  return faultsInTheme(theme)[0] ?? theme;
}

/** Keys are read whatever their case, and `Lead Pipe` is `lead-pipe`. */
function entriesOf(object: Node): (readonly [key: string, value: Node])[] {
  return (object.children ?? []).flatMap(({ children: [key, value] = [] }) => {
    const typed = String(key?.value).trim().toLowerCase();
    return value ? [[typed.replace(/([a-z])[\s_]+(?=[a-z])/g, '$1-'), value] as const] : [];
  });
}

/** JSON.parse would keep the last of two equal keys, and lose the first without a word. */
function fieldsOf<Key extends string>(
  object: Node,
  known: readonly Key[],
): Map<Key, Node> | DocumentFault {
  const fields = new Map<Key, Node>();
  for (const [typed, value] of entriesOf(object)) {
    const key = known.find((one) => one === typed);
    if (!key) return { cause: 'unknown-key', key: [...typed].slice(0, QUOTED_LENGTH).join('') };
    if (fields.has(key)) return { cause: 'repeated-key', key };
    fields.set(key, value);
  }
  return fields;
}

/** Blank for a value that is left out or null, and null for one that is not text. */
function textOf(node: Node | undefined): string | null {
  if (!node || node.type === 'null') return '';
  return node.type === 'string' ? String(node.value) : null;
}
