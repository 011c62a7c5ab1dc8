import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unprivileged } from './postgres-process';
import { findPgbouncer } from './programs';
import { freePort } from './server-process';

export interface Pgbouncer {
  /** The same database, through the pooler. */
  readonly url: string;
  dispose(): Promise<void>;
}

/** A PgBouncer of our own on loopback, which gives its server connections out in turn. */
export async function startPgbouncer(
  database: string,
  mode: 'session' | 'transaction',
): Promise<Pgbouncer> {
  const program = findPgbouncer();
  if (!program) throw new Error('Install PgBouncer.');
  const url = new URL(database);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-pgbouncer-'));
  chmodSync(folder, 0o755);
  const settings = join(folder, 'pgbouncer.ini');
  writeFileSync(
    settings,
    [
      '[databases]',
      `* = host=${url.hostname} port=${url.port} user=${url.username}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      `pool_mode = ${mode}`,
      'server_round_robin = 1',
    ].join('\n'),
  );

  const child = spawn(program, [settings], {
    ...unprivileged(),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', (chunk: Buffer) => {
      if ((log += chunk.toString()).includes('process up')) resolve();
    });
    closed.then(() => reject(new Error(`PgBouncer stopped:\n${log}`)), reject);
  });
  url.port = String(port);
  return {
    url: url.href,
    async dispose() {
      child.kill('SIGKILL');
      await closed;
      rmSync(folder, { recursive: true });
    },
  };
}
