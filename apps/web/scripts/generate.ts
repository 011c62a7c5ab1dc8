// Writes apps/web/generated: each language's compiled words, and the types of words and styles.
// The polyfills go in apps/web/public/generated.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compile from '@eloqnt/icu-minify/compile';
import { transform } from 'lightningcss';
import { placeholdersOf, readLocales, Unreadable, type Locales, type Messages } from './locales';
import { bundlePolyfills } from './polyfills';
import { ENGLISH, faultsIn, translate } from './translations';

const WEB = fileURLToPath(new URL('..', import.meta.url));
const TYPES = { text: 'Text', number: 'number', tag: 'Tag' };

const files = new Map<string, string>();

function typeOf(message: string): string {
  const values = [...placeholdersOf(message)].map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  return values.length > 0 ? `{ ${values.join('; ')} }` : 'unknown';
}

/** A constant for each top-level key: `channelWords` is `CHANNEL_WORDS`. */
function moduleOf(area: string, english: Messages, languages: readonly string[]): string {
  const sections = new Map<string, string[]>();
  for (const [key, message] of Object.entries(english)) {
    const [section = '', ...path] = key.split('.');
    const line = `  ${JSON.stringify(path.join('.'))}: ${typeOf(message)};`;
    sections.set(section, [...(sections.get(section) ?? []), line]);
  }
  return [
    "import { area, type Section, type Tag, type Text } from '@/kit/language/words';",
    'const AREA = area({',
    ...languages.map((tag) => `  '${tag}': new URL('./${tag}/${area}.json', import.meta.url),`),
    '});',
    ...[...sections].flatMap(([name, lines]) => [
      `export const ${name.replace(/[A-Z]/g, '_$&').toUpperCase()}: Section<'${area}:${name}', {`,
      ...lines,
      `}> = { area: AREA, name: '${name}' };`,
    ]),
  ].join('\n');
}

function readOrExit(): Locales {
  try {
    return readLocales(join(WEB, '../../locales'));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    console.error(error.message);
    return process.exit(1);
  }
}

const locales = readOrExit();
const languages = Object.keys(locales.names);
for (const fault of faultsIn(locales)) console.error(fault);
files.set('words/languages.ts', `export const LANGUAGES = ${JSON.stringify(locales.names)};`);
for (const [area, english] of Object.entries(locales.areas[ENGLISH] ?? {})) {
  files.set(`words/${area}.ts`, moduleOf(area, english, languages));
  for (const language of languages) {
    const compiled = Object.entries(translate(locales, language, area).messages).map(
      ([key, message]) => [key, compile(message)],
    );
    files.set(`words/${language}/${area}.json`, JSON.stringify(Object.fromEntries(compiled)));
  }
}

// These are written into every page, for a browser that cannot, or cannot yet, run the code that fetches words.
const slow: Record<string, unknown> = {};
const notices: object[] = [];
for (const language of languages) {
  const { messages } = translate(locales, language, 'browser');
  const [tooOld, noScripts, loading] = ['tooOld', 'noScripts', 'slow'].map((key) =>
    compile(messages[`browser.${key}`] ?? ''),
  );
  const yourName = compile(translate(locales, language, 'shell').messages['join.name'] ?? '');
  notices.push({ language, tooOld, noScripts, yourName });
  slow[language] = loading;
}
files.set('words/notices.ts', `export const NOTICES = ${JSON.stringify(notices)};`);
// Apart, since it alone goes into the pages' script.
files.set(
  'words/slow.ts',
  `export const SLOW: Readonly<Record<string, string>> = ${JSON.stringify(slow)};`,
);

await bundlePolyfills(join(WEB, 'public/generated'));

for (const filename of readdirSync(join(WEB, 'src'), { recursive: true, encoding: 'utf8' })) {
  if (!filename.endsWith('.module.css')) continue;
  const code = readFileSync(join(WEB, 'src', filename));
  if (code.includes(':global'))
    throw new Error(`${filename}: give the kit’s part a class of your own, not :global.`);
  const cssModules = { animation: false, grid: false, customIdents: false };
  const classes = Object.keys(transform({ filename, code, cssModules }).exports ?? {}).sort();
  const type = `Readonly<Record<${classes.map((name) => `'${name}'`).join(' | ')}, string>>`;
  files.set(
    join('styles', filename.replace(/css$/, 'd.css.ts')),
    `declare const styles: ${type};\nexport default styles;`,
  );
}

// In place, so that a development server that is watching never finds a file gone.
const folder = join(WEB, 'generated');
for (const [name, text] of files) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), `${text}\n`);
}
const written = new Set([...files.keys()].map((name) => join(name)));
for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (/\.(ts|json)$/.test(name) && !written.has(name)) rmSync(join(folder, name));
}
