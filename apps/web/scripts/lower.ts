// Finishes in apps/web/out what Next begins with `browserslist`: makes the files fit the oldest browsers.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import cascadeLayers from '@csstools/postcss-cascade-layers';
import isPseudoClass from '@csstools/postcss-is-pseudo-class';
import { parse } from 'acorn';
import hasPseudo from 'css-has-pseudo';
import { transformSync } from 'esbuild';
import postcss, { type Plugin } from 'postcss';

const WEB = fileURLToPath(new URL('..', import.meta.url));
const BUILT = join(WEB, 'out/_next');

/** Layers become specificity, so each file must know them all: one with none outranks every layer. */
const [LAYERS = ''] =
  /^@layer [^{;]+;/m.exec(readFileSync(join(WEB, 'src/kit/styles/tokens.css'), 'utf8')) ?? [];

/** An old flex box ignores `start` and `end`. Unless it is reversed, these words mean the same, in a grid too. */
const flexAlignment: Plugin = {
  postcssPlugin: 'flex-alignment',
  Once(sheet) {
    if (sheet.toString().includes('-reverse')) return;
    sheet.walkDecls(/^(align-(content|items|self)|(justify|place)-content)$/, (declaration) => {
      declaration.value = declaration.value.replace(/(?<!-)\b(start|end)\b/g, 'flex-$1');
    });
  },
};

async function lowerStyles(css: string, from: string): Promise<string> {
  // One at a time, since each must see the selectors that the last has made.
  let lowered = LAYERS + css;
  for (const plugin of [flexAlignment, isPseudoClass(), cascadeLayers(), hasPseudo()]) {
    lowered = (await postcss([plugin]).process(lowered, { from })).css;
  }
  return lowered;
}

/** Next leaves a few files as they are, such as its own runtime. Rewriting the rest would only make them larger. */
function lowerScript(script: string): string {
  try {
    parse(script, { ecmaVersion: 2020 });
    return script;
  } catch {
    return transformSync(script, { target: 'es2020', format: 'iife', minify: true }).code;
  }
}

for (const name of readdirSync(BUILT, { recursive: true, encoding: 'utf8' })) {
  const file = join(BUILT, name);
  if (name.endsWith('.js')) writeFileSync(file, lowerScript(readFileSync(file, 'utf8')));
  if (name.endsWith('.css'))
    writeFileSync(file, await lowerStyles(readFileSync(file, 'utf8'), file));
}
