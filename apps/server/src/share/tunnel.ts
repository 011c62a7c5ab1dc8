import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '../errors';
import * as cloudflared from './cloudflared';

const FIRST_RETRY_MILLIS = 1000;
/** Cloudflare refuses an address that asks for tunnels too often. */
const LAST_RETRY_MILLIS = 60_000;
/** The program itself gives up on Cloudflare after 15 seconds. */
const ADDRESS_MILLIS = 30_000;
/** Asked to stop, it would wait half a minute for sockets to close. */
const STOP_MILLIS = 1000;

interface Events {
  opened: [origin: string];
  lost: [cause: string];
}

/** A quick tunnel to a port on loopback, opened again whenever it dies. It has a new address each time. */
export class Tunnel extends EventEmitter<Events> {
  /** Null while there is none. */
  origin: string | null = null;
  private child: ChildProcess | null = null;
  private running: Promise<void> | undefined;
  private readonly stopping = new AbortController();

  constructor(private readonly program: string) {
    super();
  }

  /** Resolves when the first attempt has worked or failed. */
  open(port: number): Promise<void> {
    process.once('exit', () => this.child?.kill('SIGKILL'));
    return new Promise((resolve) => {
      this.once('opened', () => resolve()).once('lost', () => resolve());
      this.running = this.keepOpen(port).finally(resolve);
    });
  }

  async close(): Promise<void> {
    this.stopping.abort();
    this.child?.kill('SIGTERM');
    const timer = setTimeout(() => this.child?.kill('SIGKILL'), STOP_MILLIS);
    await this.running;
    clearTimeout(timer);
  }

  private async keepOpen(port: number): Promise<void> {
    const { signal } = this.stopping;
    let wait = FIRST_RETRY_MILLIS;
    while (!signal.aborted) {
      const began = performance.now();
      const cause = await this.run(port).catch(messageOf);
      this.origin = null;
      if (signal.aborted) return;
      this.emit('lost', cause);
      if (performance.now() - began > LAST_RETRY_MILLIS) wait = FIRST_RETRY_MILLIS;
      await delay(wait, undefined, { signal }).catch(() => undefined);
      wait = Math.min(2 * wait, LAST_RETRY_MILLIS);
    }
  }

  /** Runs the program to its end, and gives the cause. Once it is open, its lines may quote room codes. */
  private async run(port: number): Promise<string> {
    const child = spawn(this.program, cloudflared.quickTunnelArguments(port), {
      env: cloudflared.quickTunnelEnvironment(process.env),
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    this.child = child;
    let cause = '';
    const abandon = (why: string): void => {
      cause = why;
      child.kill('SIGKILL');
    };
    const timer = setTimeout(() => abandon('it gave no address'), ADDRESS_MILLIS);

    const read = (line: string): void => {
      if (cloudflared.saysForgotten(line)) return abandon('Cloudflare has forgotten it');
      if (this.origin !== null) return;
      this.origin = cloudflared.addressIn(line) ?? null;
      if (this.origin === null) {
        if (/\b(ERR|failed|error)\b/i.test(line)) cause = line;
        return;
      }
      cause = '';
      clearTimeout(timer);
      this.emit('opened', this.origin);
    };
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', read);

    await new Promise((resolve) => {
      child.on('error', (error) => (cause = messageOf(error))).on('close', resolve);
      // A wrapper script's own child may keep the pipes open.
      child.on('exit', () => setTimeout(resolve, STOP_MILLIS).unref());
    });
    clearTimeout(timer);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    return cause || 'cloudflared stopped';
  }
}
