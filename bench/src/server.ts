import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { freePort } from '@parlour/testbed';
import { afterwards } from './cleanup';
import { inTime } from './patience';
import type { Probe } from './probe';

const PROBE = new URL('probe.js', import.meta.url).href;
const KEPT_OUTPUT = 4000;

/** A contender's process on loopback, with the probe inside. */
export class Server {
  readonly origin: string;
  private child: ChildProcess | null = null;
  private output = '';

  private constructor(
    private readonly script: string,
    private readonly port: number,
    private readonly env: Readonly<Record<string, string>>,
  ) {
    this.origin = `http://127.0.0.1:${port}`;
  }

  /** `script` is relative to bench/dist. It prints "is ready" once it listens on HOST and PORT. */
  static async start(script: string, env: Readonly<Record<string, string>>): Promise<Server> {
    const path = fileURLToPath(new URL(script, import.meta.url));
    const server = new Server(path, await freePort(), env);
    afterwards(() => server.stop('SIGKILL'));
    await server.launch();
    return server;
  }

  async launch(): Promise<void> {
    const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, this.script], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      // Nothing else is inherited, so that no setting of the shell's can point a server elsewhere.
      env: { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: String(this.port), ...this.env },
    });
    this.child = child;
    const ready = new Promise<void>((resolve, reject) => {
      const collect = (chunk: Buffer): void => {
        this.output = (this.output + chunk.toString()).slice(-KEPT_OUTPUT);
        if (chunk.includes('is ready')) resolve();
      };
      child.stdout?.on('data', collect);
      child.stderr?.on('data', collect);
      child.once('close', (status) => {
        if (status && !child.killed) console.error(this.output);
        reject(new Error(`${this.script} stopped.`));
      });
    });
    await inTime(`${this.script} to start`, ready);
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await inTime(`${this.script} to stop`, once(child, 'exit'));
  }

  /** One question at a time. */
  async ask<Name extends keyof Probe>(
    ask: Name,
    ...[argument]: Parameters<Probe[Name]>
  ): Promise<Awaited<ReturnType<Probe[Name]>>> {
    const { child } = this;
    if (!child?.connected) throw new Error(`${this.script} is not running:\n${this.output}`);
    child.send({ ask, argument });
    const [{ answer }] = await inTime(`the probe's ${ask}`, once(child, 'message'));
    return answer;
  }
}
