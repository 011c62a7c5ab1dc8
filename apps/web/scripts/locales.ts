import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import compile from '@eloqnt/icu-minify/compile';
import type { CompiledMessage } from '@eloqnt/icu-minify/format';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

/** One area's ICU messages, by keys such as `play.line.paused`. */
export type Messages = Readonly<Record<string, string>>;
export type Areas = Readonly<Record<string, Messages>>;

export interface Locales {
  /** What each language calls itself, by its tag. */
  readonly names: Readonly<Record<string, string>>;
  readonly areas: Readonly<Record<string, Areas>>;
}

/** A mistake in `locales/` that stops it being read at all. Its message is all that a translator needs. */
export class Unreadable extends Error {}

function readJson(file: string): object {
  const text = readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  const at = (offset: number): string =>
    `${file}, line ${text.slice(0, offset).split('\n').length}`;
  const garbled = text.indexOf('\uFFFD');
  if (garbled >= 0) throw new Unreadable(`${at(garbled)}: save the file as UTF-8.`);
  const errors: ParseError[] = [];
  const tree = parse(text, errors, { disallowComments: true }) as object;
  const [first] = errors;
  if (first)
    throw new Unreadable(
      `${at(first.offset)} is not JSON: ${inWords(printParseErrorCode(first.error))}.`,
    );
  return tree;
}

/** `CommaExpected` and `MISSING_OTHER_CLAUSE`, as a person would write them. */
export function inWords(code: string): string {
  return code.replace(/([a-z])([A-Z])|_/g, '$1 $2').toLowerCase();
}

function flatten(tree: object, prefix = ''): [key: string, message: string][] {
  return Object.entries(tree).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null
      ? flatten(value, `${prefix}${key}.`)
      : [[prefix + key, String(value ?? '')]],
  );
}

export function readLocales(folder: string): Locales {
  const names = readJson(join(folder, 'languages.json')) as Locales['names'];
  const areasOf = (language: string): Areas => {
    if (!/^[a-z]{2,3}(-[A-Za-z\d]{2,8})*$/.test(language)) {
      throw new Unreadable(`languages.json: "${language}" is not a tag such as nl or pt-BR.`);
    }
    if (!existsSync(join(folder, language))) {
      throw new Unreadable(`languages.json lists "${language}", which has no folder.`);
    }
    const files = readdirSync(join(folder, language)).filter((file) => file.endsWith('.json'));
    return Object.fromEntries(
      files.map((file) => [
        basename(file, '.json'),
        Object.fromEntries(flatten(readJson(join(folder, language, file)))),
      ]),
    );
  };
  return { names, areas: Object.fromEntries(Object.keys(names).map((tag) => [tag, areasOf(tag)])) };
}

export type Kind = 'text' | 'number' | 'tag';

/** The compiled form's numbers for the arguments that are not plain text. */
const [SELECT, PLURAL, ORDINAL, NUMBER] = [1, 2, 3, 4];

export interface Placeholder {
  readonly name: string;
  readonly kind: Kind;
  /** Of a `select` or a `plural`. */
  readonly cases: readonly string[];
}

/** Each use of a value in a message. It throws if the message is not well-formed ICU. */
export function usesIn(message: string): Placeholder[] {
  const visit = (nodes: CompiledMessage | unknown): Placeholder[] =>
    (Array.isArray(nodes) ? nodes : []).flatMap((node): Placeholder[] => {
      if (!Array.isArray(node)) return [];
      const [name, type, ...rest] = node as [string, ...unknown[]];
      if (type === undefined || type === NUMBER)
        return [{ name, kind: type ? 'number' : 'text', cases: [] }];
      if (type === SELECT || type === PLURAL || type === ORDINAL) {
        const options = rest[0] ?? {};
        const kind = type === SELECT ? 'text' : 'number';
        return [
          { name, kind, cases: Object.keys(options) },
          ...Object.values(options).flatMap(visit),
        ];
      }
      if (typeof type === 'number' && type !== 0) throw new Error('Dates are not supported');
      return [{ name, kind: 'tag', cases: [] }, ...visit([type, ...rest])];
    });
  return visit(compile(message));
}

/** What a message takes. A number may also be shown as plain text. */
export function placeholdersOf(message: string): Map<string, Kind> {
  const found = new Map<string, Kind>();
  for (const { name, kind } of usesIn(message)) {
    if (kind !== 'text' || !found.has(name)) found.set(name, kind);
  }
  return found;
}
