import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@parlour/testbed';
import { Api } from '@parlour/client';
import { GAMES, Party } from '../party';
import { inTime } from '../waiting';

/** As in a user's terminal, without what `npm run` has put in this process's environment. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local_prefix)|PARLOUR_|DATABASE_URL|PUBLIC_URL|NODE_PATH)/.test(
        name,
      ),
  ),
);

export function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    env: ENV,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

/** Prisma's command line and engines would download a binary from outside the registry. */
export function refusePrismaDownloads(folder: string, manifest: object): void {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  run(folder, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--no-audit');
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, { hasInstallScript?: boolean; dev?: boolean }>;
  };
  const unwanted = Object.entries(packages).filter(
    ([path, { hasInstallScript, dev }]) =>
      /node_modules\/(prisma|@prisma\/engines)$/.test(path) || (path && hasInstallScript && !dev),
  );
  assert.deepEqual(unwanted, [], 'npm would run an install script');
}

async function checkPages(origin: string, code: string): Promise<void> {
  for (const page of ['/', `/r/${code}`, `/r/${code}/table`]) {
    const html = await (await fetch(origin + page)).text();
    const assets = html.match(/(?<=(?:src|href)=")\/_next\/[^"]+/g) ?? [];
    assert.ok(assets.length > 0, `${page} is not a page`);
    for (const asset of assets) assert.equal((await fetch(origin + asset)).status, 200, asset);
  }
}

/** Bots think in a thread, which is a file of its own in the package. */
async function checkBots(origin: string): Promise<void> {
  const party = await Party.gather(origin, 'clue');
  const [{ line }] = party.players;
  try {
    await line.act({ type: 'configure', settings: { botSeconds: 0 } });
    await line.act({ type: 'add-bot', level: 'master' });
    await party.start();
    await party.play(30);
  } finally {
    party.close();
  }
}

/** Serves, plays both games, stops with Ctrl-C, and gives all that was printed. */
export async function playOn(
  cwd: string,
  dataDir: string,
  command: string,
  ...args: string[]
): Promise<string> {
  const port = String(await freePort());
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    ...ENV,
    HOST: '127.0.0.1',
    PORT: port,
    PARLOUR_DATA_DIR: dataDir,
    PARLOUR_RATE_LIMITS: 'off',
  };
  // In a process group of its own, which is what a terminal sends Ctrl-C to.
  const child = spawn(command, args, { cwd, env, detached: true });
  const closed = once(child, 'close');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        output += chunk.toString();
        if (output.includes('Parlour is ready')) resolve();
      });
    }
    void closed.then(() => reject(new Error(`It stopped:\n${output}`)), reject);
  });

  const pressCtrlC = (): boolean => process.kill(-Number(child.pid), 'SIGINT');
  process.once('exit', pressCtrlC);
  try {
    for (const game of GAMES) {
      const party = await inTime('a table', Party.gather(origin, game));
      await inTime(
        game,
        party.start().then(() => party.play()),
      ).finally(() => party.close());
      assert.equal((await new Api(origin).record(party.code, 1)).unfinished, false);
      await checkPages(origin, party.code);
    }
    await inTime('a bot', checkBots(origin));
  } finally {
    process.off('exit', pressCtrlC);
    pressCtrlC();
  }
  await inTime('it to stop', closed);
  assert.doesNotMatch(output, /"level":[56]0|A bot failed|npm error/);
  assert.ok(!readdirSync(dataDir).includes('lock'), 'It did not let go of its data folder');
  return output;
}

/** Installs into an empty folder, and uses the command from another. */
export async function installAndPlay(folder: string, spec: string, version: string): Promise<void> {
  const [home, elsewhere] = [join(folder, 'home'), join(folder, 'elsewhere')];
  for (const path of [home, elsewhere]) mkdirSync(path, { recursive: true });
  run(home, 'npm', 'install', '--prefix', home, '--no-audit', '--no-fund', spec);
  const parlour = join(home, 'node_modules', '.bin', 'parlour');

  assert.equal(run(elsewhere, parlour, '--version').trim(), version);
  assert.match(run(elsewhere, parlour, '--help'), /parlour backup FILE/);
  await playOn(elsewhere, join(folder, 'data'), parlour);
  assert.deepEqual(readdirSync(elsewhere), [], 'It wrote in the working folder');
}
