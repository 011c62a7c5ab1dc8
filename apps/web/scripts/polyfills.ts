import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { addressOf, BUILT_INS, POLYFILLS } from '../src/kit/polyfills/needs';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** The polyfill of `:has()` watches HTML's own attributes, and must be told of any others. */
function watchedAttributes(): string[] {
  const names = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.css'))
    .flatMap((name) => readFileSync(join(SOURCE, name), 'utf8').match(/[^{}]*:has\([^{]*/g) ?? [])
    .flatMap((selector) => selector.match(/(?<=\[)[\w-]+/g) ?? []);
  return [...new Set(names)];
}

function entryOf(polyfill: string): string {
  const modules = Object.values(BUILT_INS).map((name) => `core-js/modules/${name}`);
  const imports = polyfill === 'built-ins' ? modules : [`./${polyfill}`];
  return imports.map((name) => `import '${name}';`).join('\n');
}

/** Makes each polyfill a script that stands alone, so that it can run before Next's do. */
export async function bundlePolyfills(folder: string): Promise<void> {
  for (const polyfill of Object.keys(POLYFILLS)) {
    await build({
      stdin: { contents: entryOf(polyfill), resolveDir: join(SOURCE, 'kit/polyfills') },
      outfile: join(folder, basename(addressOf(polyfill))),
      define: { WATCHED_ATTRIBUTES: JSON.stringify(watchedAttributes()) },
      bundle: true,
      minify: true,
      target: 'es2020',
      logLevel: 'warning',
    });
  }
}
