import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.mjs';

const STAMPS = join(ROOT, 'node_modules', '.parlour');
const NOT_INPUTS = /^(node_modules|out|test|\.next|next-env\.d\.ts|.*\.tsbuildinfo)$/;

/**
 * @param {import('node:crypto').Hash} hash
 * @param {string} path
 * @returns {void}
 */
function digest(hash, path) {
  const full = join(ROOT, path);
  if (!fs.existsSync(full)) return;
  if (!fs.statSync(full).isDirectory()) return void hash.update(path).update(fs.readFileSync(full));
  for (const name of fs.readdirSync(full).sort()) {
    if (!NOT_INPUTS.test(name)) digest(hash, join(path, name));
  }
}

/**
 * Does a piece of work, unless its output is there and its inputs are as they were last time.
 * @param {{ name: string, inputs: string[], output: string }} step
 * @param {() => void | Promise<void>} work
 * @returns {Promise<void>}
 */
export async function unlessUpToDate({ name, inputs, output }, work) {
  const hash = createHash('sha256');
  for (const input of inputs) digest(hash, input);
  const fingerprint = hash.digest('hex');
  const stamp = join(STAMPS, name.replaceAll(' ', '-'));
  if (fs.existsSync(join(ROOT, output)) && fs.existsSync(stamp)) {
    if (fs.readFileSync(stamp, 'utf8') === fingerprint) return;
  }
  console.error(`${name}…`);
  fs.rmSync(stamp, { force: true });
  await work();
  fs.mkdirSync(STAMPS, { recursive: true });
  fs.writeFileSync(stamp, fingerprint);
}
