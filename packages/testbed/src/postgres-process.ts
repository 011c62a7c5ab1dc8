import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { findInitdb } from './programs';
import { freePort } from './server-process';

const START_MILLIS = 60_000;

/** PostgreSQL and PgBouncer will not run as root. */
export function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  return { uid: id('-u'), gid: id('-g') };
}

/** Runs one statement on a connection of its own. */
export async function query<Row>(url: string, sql: string, params?: unknown[]): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(sql, params)).rows as Row[];
  } finally {
    await client.end();
  }
}

/** Makes an empty database on the server that `url` is on, and gives its URL. */
export async function createDatabase(url: string): Promise<string> {
  const name = `parlour_${randomBytes(6).toString('hex')}`;
  await query(url, `CREATE DATABASE ${name}`);
  return new URL(`/${name}`, url).href;
}

/** A PostgreSQL server of our own on loopback, with default settings and so with fsync on. */
export class PostgresProcess {
  readonly url: string;
  private readonly folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  private readonly user = unprivileged();
  private child: ChildProcess | null = null;

  private constructor(
    readonly port: number,
    private readonly programs: string,
  ) {
    this.url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  }

  static async start(): Promise<PostgresProcess> {
    const initdb = findInitdb();
    if (!initdb)
      throw new Error('Install the PostgreSQL server, or set POSTGRES_BIN to its folder.');
    const postgres = new PostgresProcess(await freePort(), dirname(initdb));
    const { folder, user } = postgres;
    if (user.uid !== undefined && user.gid !== undefined) chownSync(folder, user.uid, user.gid);
    const flags = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
    execFileSync(initdb, ['-D', folder, ...flags], { ...user, cwd: folder });
    await postgres.restart();
    return postgres;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async restart(): Promise<void> {
    await this.crash();
    const flags = ['-h', '127.0.0.1', '-p', String(this.port), '-k', ''];
    this.child = spawn(join(this.programs, 'postgres'), ['-D', this.folder, ...flags], {
      ...this.user,
      cwd: this.folder,
      stdio: 'ignore',
    });
    const giveUpAt = Date.now() + START_MILLIS;
    for (;;) {
      try {
        return void (await query(this.url, 'SELECT 1'));
      } catch (error) {
        if (Date.now() > giveUpAt) throw error;
        await delay(50);
      }
    }
  }

  /** Stops every process at once with no checkpoint, so that the next start is a crash recovery. */
  async crash(): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGQUIT');
    await once(child, 'exit');
  }

  async dispose(): Promise<void> {
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
