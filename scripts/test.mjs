import { binOf, run } from './run.mjs';
import { build, install } from './steps.mjs';

/**
 * @param {string} name
 * @param {string[]} args
 * @returns {void}
 */
function check(name, ...args) {
  console.log(`\n> ${[name, ...args].join(' ')}`);
  run(process.execPath, [binOf(name), ...args]);
}

await install();
// It needs what has just been installed.
const { ensureSystemPackages } = await import('./system-packages.mjs');
ensureSystemPackages();
await build();

check('prettier', '--check', '--log-level', 'warn', '.');
check('eslint', '--max-warnings', '0', '.');
check('typescript', '-p', '.');
check('typescript', '-p', 'apps/web');
check('vitest', 'run');
check('@playwright/test', 'test');
