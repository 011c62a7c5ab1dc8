// Copies a few drawings out of game-icons.net's set, so that a page ships only those it shows.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const [file, ...names] = process.argv.slice(2);
if (!file || names.length === 0) {
  console.error('Usage: node apps/web/scripts/icons.mjs FILE.ts ICON-NAME...');
  process.exit(1);
}

const set = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
const { icons } = JSON.parse(readFileSync(set, 'utf8'));

const constants = names.map((name) => {
  if (!Object.hasOwn(icons, name)) {
    const near = Object.keys(icons).filter((other) => other.includes(name.split('-')[0]));
    console.error(`No icon is called ${name}. Near it: ${near.join(', ') || 'nothing'}.`);
    process.exit(1);
  }
  const paths = [...icons[name].body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path);
  // A path's first move is absolute however it is written, and must stay so once they are joined.
  const drawing = paths.join('M0 0');
  return `export const ${name.toUpperCase().replaceAll('-', '_')} =\n  '${drawing}';\n`;
});

const credit =
  '// Drawings from game-icons.net (CC BY 3.0) on a 512 × 512 grid, copied by scripts/icons.mjs.\n';
writeFileSync(file, [credit, ...constants].join('\n'));
