import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdtempSync,
  openSync,
  closeSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findNginx, freePort, PostgresProcess, ServerProcess } from '@parlour/testbed';
import { expect, vi } from 'vitest';

const CONFIGURATION = new URL('../../../../deploy/nginx.conf', import.meta.url);
export const PATIENTLY = { timeout: 60_000 };

/** The deployed configuration, with nothing changed but where it listens, forwards and writes. */
async function startNginx(nodes: readonly ServerProcess[]) {
  const program = findNginx();
  if (!program) throw new Error('Install nginx.');
  const folder = mkdtempSync(join(tmpdir(), 'parlour-nginx-'));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const places = [
    ['/tmp/', `${folder}/`],
    ['listen 8080', `listen 127.0.0.1:${port}`],
    ...nodes.map((node, index) => [`node${index + 1}:3000`, `127.0.0.1:${node.port}`]),
  ] as [string, string][];
  let text = readFileSync(CONFIGURATION, 'utf8');
  for (const [deployed, here] of places) {
    expect(text).toContain(deployed);
    text = text.replaceAll(deployed, here);
  }
  const [file, logFile] = [join(folder, 'nginx.conf'), join(folder, 'log')];
  writeFileSync(file, text);

  const output = openSync(logFile, 'a');
  const child = spawn(program, ['-c', file, '-e', 'stderr', '-g', 'daemon off;'], {
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  const exited = once(child, 'exit');
  const origin = `http://127.0.0.1:${port}`;
  const log = () => readFileSync(logFile, 'utf8');
  const answers = async () => child.exitCode !== null || (await fetch(`${origin}/readyz`)).ok;
  await vi.waitFor(async () => expect(await answers()).toBe(true), PATIENTLY);
  if (child.exitCode !== null) throw new Error(log());
  return {
    origin,
    log,
    async dispose() {
      child.kill('SIGTERM');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

/** What docker-compose.yml runs, as processes on loopback. Call `dispose` even if `start` fails. */
export class Cluster {
  postgres!: PostgresProcess;
  nginx!: Awaited<ReturnType<typeof startNginx>>;
  readonly nodes: ServerProcess[] = [];

  async start() {
    this.postgres = await PostgresProcess.start();
    const env = {
      DATABASE_URL: this.postgres.url,
      PARLOUR_TRUST_PROXY: '127.0.0.1',
      PARLOUR_METRICS_TOKEN: 'operator',
    };
    await Promise.all([1, 2].map(async () => this.nodes.push(await ServerProcess.start(env))));
    this.nginx = await startNginx(this.nodes);
  }

  /** How many sockets each node has. */
  sockets() {
    return Promise.all(
      this.nodes.map(async ({ origin }) => {
        const headers = { authorization: 'Bearer operator' };
        const metrics = await (await fetch(`${origin}/metrics`, { headers })).text();
        return Number(/^parlour_sockets (\d+)/m.exec(metrics)![1]);
      }),
    );
  }

  async dispose() {
    await Promise.all([this.nginx, ...this.nodes, this.postgres].map((part) => part?.dispose()));
  }
}
