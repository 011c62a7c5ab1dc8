import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';

// Writes an empty embedded database to the zip file named as the argument. Making one takes more
// memory than a small server has, and unpacking one does not.

const [archive = ''] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'parlour-empty-'));
try {
  const initDbStartParams = ['--set', 'shared_buffers=16MB'];
  await (await PGlite.create(folder, { initDbStartParams })).close();
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const [path, entry] = [join(folder, name), name.replaceAll(sep, '/')];
    if (statSync(path).isDirectory()) files[`${entry}/`] = new Uint8Array();
    else files[entry] = readFileSync(path);
  }
  writeFileSync(archive, zipSync(files));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
