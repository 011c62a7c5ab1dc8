// Tries each way of getting Parlour, as a new user would, on what is committed.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { installAndPlay, playOn, refusePrismaDownloads, run } from './installs';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const BUILD_STEP = /^(Installing|Generating|Building).*…$/m;

const scratch = mkdtempSync(join(tmpdir(), 'parlour-package-'));
const clone = join(scratch, 'clone');
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.once('SIGINT', () => process.exit(130));

run(scratch, 'git', 'clone', '--quiet', ROOT, clone);
const manifest = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8')) as {
  version: string;
};

refusePrismaDownloads(join(scratch, 'plan'), { ...manifest, scripts: {} });
console.log('✓ npm would install neither Prisma’s command line nor its engines');

assert.match(await playOn(clone, join(scratch, 'data'), 'npm', 'start'), BUILD_STEP);
console.log('✓ npm start builds a fresh clone, plays, and stops at Ctrl-C');

assert.doesNotMatch(await playOn(clone, join(scratch, 'data'), 'npm', 'start'), BUILD_STEP);
assert.equal(run(clone, 'git', 'status', '--porcelain'), '');
console.log('✓ a second start builds nothing');

const tarball = run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
await installAndPlay(join(scratch, 'packed'), join(scratch, tarball), manifest.version);
console.log('✓ the tarball of npm pack installs and plays');

await installAndPlay(join(scratch, 'git'), `git+${pathToFileURL(clone).href}`, manifest.version);
console.log('✓ npm install git+file://… installs and plays');
