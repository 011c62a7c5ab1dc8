import { spawnSync } from 'node:child_process';
import { tsImport } from 'tsx/esm/api';

/** @type {typeof import('../packages/testbed/src/programs')} */
const programs = await tsImport('../packages/testbed/src/programs.ts', import.meta.url);

const NEEDED = [
  {
    find: programs.findChromium,
    debian: 'chromium',
    brew: '--cask chromium',
    or: 'set CHROMIUM_PATH',
  },
  {
    find: programs.findInitdb,
    debian: 'postgresql',
    brew: 'postgresql@17',
    or: 'set POSTGRES_BIN',
  },
  { find: programs.findNginx, debian: 'nginx-light', brew: 'nginx', or: 'put nginx on the PATH' },
];

/**
 * Runs apt-get if that is possible without a password, and does nothing otherwise.
 * @param {string[]} args
 * @returns {void}
 */
function aptGet(args) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-y', ...args];
  const [program = '', ...rest] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command];
  spawnSync(program, rest, { stdio: 'inherit' });
}

/**
 * The tests need a browser, a database server and a proxy. None of them is ever skipped.
 * @returns {void}
 */
export function ensureSystemPackages() {
  const missing = () => NEEDED.filter(({ find }) => find() === null);
  if (missing().length > 0 && spawnSync('apt-get', ['--version']).status === 0) {
    aptGet(['update']);
    aptGet(['install', ...missing().map(({ debian }) => debian)]);
  }
  if (missing().length === 0) return;
  console.error('The tests need programs that are not installed:');
  for (const { debian, brew, or } of missing()) {
    console.error(`  sudo apt-get install ${debian}   (macOS: brew install ${brew}; or ${or})`);
  }
  process.exit(1);
}
