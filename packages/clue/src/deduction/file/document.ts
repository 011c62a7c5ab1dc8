import iconv from 'iconv-lite';
import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { Problem, quoted } from './problem';

/** A position is four deep. The parser recurses, so far deeper nesting is refused first. */
const DEEPEST = 32;

/** The file's JSON, with every key in lower case and without spaces, hyphens or underscores. */
export function readDocument(bytes: Uint8Array): unknown {
  // Word processors put in hard spaces, DOS ends a file with Ctrl-Z, and chats add a fence.
  const text = decode(bytes)
    .replace(/[\p{Zs}\uFEFF\u200B]/gu, ' ')
    .replaceAll('\u001A', ' ')
    .replace(/^```\w*$/gm, '');
  if (text.trim() === '') throw new Problem('The file is empty.');
  refuseDeepNesting(text);

  const typed = parse(text);
  const tree = typed.tree ?? parse(text.replace(/[“”„]/g, '"')).tree;
  if (tree) return valueOf(tree, text);
  throw new Problem(`The file is not JSON: ${typed.fault}.`);
}

function decode(bytes: Uint8Array): string {
  const [first, second, third, fourth] = bytes;
  const wide = first === 0 || second === 0 || first === 0xff || first === 0xfe;
  if (wide) {
    const wider = (third === 0 && fourth === 0) || (first === 0 && second === 0);
    return iconv.decode(bytes, wider ? 'utf-32' : 'utf-16');
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return iconv.decode(bytes, 'windows-1252');
  }
}

function refuseDeepNesting(text: string): void {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const mark = text[scanner.getTokenOffset()];
    if (mark === '[' || mark === '{') depth++;
    if (mark === ']' || mark === '}') depth = Math.max(depth - 1, 0);
    if (depth > DEEPEST) throw new Problem(`The file nests brackets more than ${DEEPEST} deep.`);
  }
}

function parse(text: string): { tree?: Node; fault?: string } {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!error) return { tree };
  const cause = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = text.slice(error.offset, error.offset + error.length);
  const where = found === '' ? 'at the end of the file' : `at ${quoted(found)}`;
  return { fault: `${cause} on line ${lineAt(text, error.offset)}, ${where}` };
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

/** JSON.parse would keep the last of two equal keys, and lose the first without a word. */
function valueOf(node: Node, text: string): unknown {
  if (node.type === 'array') return node.children?.map((child) => valueOf(child, text));
  if (node.type !== 'object') return node.value;
  const fields = new Map<string, unknown>();
  for (const { children: [name, value] = [], offset } of node.children ?? []) {
    const typed = String(name?.value);
    const key = typed.toLowerCase().replace(/[\s_-]/g, '');
    if (fields.has(key)) {
      throw new Problem(`${quoted(typed)} is given twice, again on line ${lineAt(text, offset)}.`);
    }
    fields.set(key, value && valueOf(value, text));
  }
  return Object.fromEntries(fields);
}
