import { spawn, type ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built command, which `npm run build` writes. */
export const PARLOUR_BIN = fileURLToPath(new URL('../../../dist/parlour.js', import.meta.url));

const ROOT = join(PARLOUR_BIN, '..', '..');

/** Where an empty embedded database is kept, since making one takes seconds and copying it does not. */
function templateFolder(): string {
  const hash = createHash('sha256');
  for (const file of ['package.json', 'prisma/schema.prisma'])
    hash.update(readFileSync(join(ROOT, file)));
  return join(ROOT, 'node_modules', '.parlour', `empty-${hash.digest('hex').slice(0, 12)}`);
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A real `parlour` on loopback, which can be killed and started again on the same data. */
export class ServerProcess {
  readonly origin: string;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'parlour-'));
  /** All that it has printed, across restarts. */
  output = '';
  private child: ChildProcess | null = null;

  private constructor(
    readonly port: number,
    private readonly env: Readonly<Record<string, string>>,
    private readonly flags: readonly string[],
    private readonly script: string | undefined,
  ) {
    this.origin = `http://127.0.0.1:${port}`;
  }

  /**
   * On the embedded database with rate limits off, unless `env` says otherwise. A `script` is
   * TypeScript that serves in place of the built command, and can be spoken to with `tell`.
   */
  static async start(
    env: Readonly<Record<string, string>> = {},
    flags: readonly string[] = [],
    script?: string,
  ): Promise<ServerProcess> {
    const server = new ServerProcess(await freePort(), env, flags, script);
    if (!env.DATABASE_URL && !env.PARLOUR_DATA_DIR) await server.fillDataDir();
    await server.restart();
    return server;
  }

  private async fillDataDir(): Promise<void> {
    const template = templateFolder();
    if (existsSync(template)) return cpSync(template, this.dataDir, { recursive: true });
    await this.restart();
    await this.kill('SIGTERM');
    const draft = `${template}-${this.port}`;
    mkdirSync(draft, { recursive: true });
    cpSync(this.dataDir, draft, { recursive: true });
    // Another worker may have made it meanwhile.
    if (existsSync(template)) rmSync(draft, { recursive: true });
    else renameSync(draft, template);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async restart(): Promise<void> {
    await this.kill();
    const program = this.script ? ['--import', 'tsx', this.script] : [PARLOUR_BIN];
    const child = spawn(process.execPath, [...program, ...this.flags], {
      stdio: ['ignore', 'pipe', 'pipe', this.script ? 'ipc' : 'ignore'],
      env: {
        ...process.env,
        HOST: '127.0.0.1',
        PORT: String(this.port),
        DATABASE_URL: '',
        PARLOUR_DATA_DIR: this.dataDir,
        PARLOUR_RATE_LIMITS: 'off',
        ...this.env,
      },
    });
    this.child = child;
    await new Promise<void>((resolve, reject) => {
      const collect = (chunk: Buffer): void => {
        this.output += chunk.toString();
        if (chunk.includes('Parlour is ready')) resolve();
      };
      child.stdout?.on('data', collect);
      child.stderr?.on('data', collect);
      child.once('close', () => reject(new Error(`parlour stopped:\n${this.output}`)));
    });
  }

  /** Sends a message to the script, and waits for its answer. */
  async tell(message: object): Promise<void> {
    if (!this.child?.connected) throw new Error('No script is listening.');
    this.child.send(message);
    await once(this.child, 'message');
  }

  /** Resolves with the exit status, which is null if the signal ended it. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const { child } = this;
    if (!child) return null;
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child.exitCode;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
