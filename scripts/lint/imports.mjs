import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../run.mjs';

const WEB = join(ROOT, 'apps/web/src');

/** From the ground up. The patterns are of paths below apps/web/src. */
const FLOORS = [
  { name: 'the kit', holds: /^kit\// },
  {
    name: 'Clue’s board, cards, notebook and explanations',
    holds: /^games\/clue\/(board|cards|notebook|assist)\//,
  },
  { name: 'the table', holds: /^table\// },
  { name: 'the games', holds: /^games\// },
  { name: 'the shell', holds: /^shell\// },
  { name: 'the pages', holds: /^pages\// },
];

/**
 * The file that an import names within its own package, or null.
 * @param {string} specifier
 * @param {string} from
 * @returns {string | null}
 */
function fileOf(specifier, from) {
  const aliased = specifier.startsWith('@/');
  if (!aliased && !specifier.startsWith('.')) return null;
  const path = aliased ? join(WEB, specifier.slice(2)) : resolve(dirname(from), specifier);
  const endings = ['.ts', '.tsx', `${sep}index.ts`, ...(/\.\w+$/.test(path) ? [''] : [])];
  return endings.map((ending) => path + ending).find(existsSync) ?? null;
}

/**
 * Imports of types and `import()` count too.
 * @param {string} file
 * @param {string} text
 * @returns {{ file: string, at: number }[]}
 */
function importsOf(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const target = fileOf(fileName, file);
    return target && !target.includes(`${sep}generated${sep}`) ? [{ file: target, at: pos }] : [];
  });
}

/**
 * @param {(from: string, to: string) => string | null} whyNot
 * @returns {import('eslint').Rule.RuleModule}
 */
function ruleOf(whyNot) {
  return {
    create: ({ filename, sourceCode, report }) => ({
      Program() {
        for (const { file, at } of importsOf(filename, sourceCode.text)) {
          const message = whyNot(filename, file);
          if (message) report({ loc: sourceCode.getLocFromIndex(at), message });
        }
      },
    }),
  };
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {string | null}
 */
function whyUpstairs(from, to) {
  const [own, other] = [from, to].map((file) => {
    const path = relative(WEB, file).replaceAll(sep, '/');
    const floor = FLOORS.findIndex(({ holds }) => holds.test(path));
    return { floor, name: FLOORS[floor]?.name, game: /^games\/([^/]+)/.exec(path)?.[1] };
  });
  if (!own?.name || !other?.name) return 'Every file of the web app belongs on one of its floors.';
  if (other.floor > own.floor) return `From ${own.name}, ${other.name} is upstairs.`;
  if (!other.game || other.game === own.game) return null;
  const isShelf = from === join(WEB, 'shell/games/registry.ts') || own.name === 'the pages';
  return isShelf ? null : 'Only the registry and the pages may import a game.';
}

/** @type {Map<string, { text: string, files: string[] }>} */
const known = new Map();

/**
 * @param {string} from
 * @param {string} to
 * @returns {string | null}
 */
function whyCircular(from, to) {
  const ways = new Map([[to, [to]]]);
  for (const [file, way] of ways) {
    if (file === from) return `A circle: ${way.map((step) => relative(ROOT, step)).join(' → ')}`;
    const text = readFileSync(file, 'utf8');
    if (known.get(file)?.text !== text) {
      known.set(file, { text, files: importsOf(file, text).map((found) => found.file) });
    }
    for (const next of known.get(file)?.files ?? []) {
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return null;
}

export default { rules: { floors: ruleOf(whyUpstairs), 'no-circle': ruleOf(whyCircular) } };
