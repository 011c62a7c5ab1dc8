import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

// The build's tools `require` ES modules, as the server's dependencies do.
if (!('require_module' in process.features && process.features.require_module)) {
  console.error(
    `Parlour needs Node 22.12 or later, or 20.19, and this is ${process.version}. ` +
      'Get a newer one from https://nodejs.org.',
  );
  process.exit(1);
}

// Nothing that these scripts start may phone home.
process.env.CHECKPOINT_DISABLE = '1';
process.env.NEXT_TELEMETRY_DISABLED = '1';

/**
 * Runs a program, and exits with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status === 0) return;
  console.error(`Failed: ${[command, ...args].join(' ')}${error ? `\n${error.message}` : ''}`);
  process.exit(status ?? 1);
}

/**
 * The script behind a dependency's first command, so that it can run without a shell.
 * @param {string} name The package.
 * @param {string} [folder] The workspace folder that depends on it.
 * @returns {string}
 */
export function binOf(name, folder = '.') {
  const home = join(ROOT, folder, 'node_modules', name);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  return join(home, typeof bin === 'string' ? bin : (Object.values(bin)[0] ?? ''));
}

/**
 * Runs a step of the build. What it prints goes to stderr, since `npm pack` owns stdout.
 * @param {string} name
 * @param {string[]} args
 * @param {string} folder
 * @returns {void}
 */
export function runTool(name, args, folder) {
  run(process.execPath, [binOf(name, folder), ...args], {
    cwd: join(ROOT, folder),
    stdio: ['ignore', 2, 2],
  });
}
