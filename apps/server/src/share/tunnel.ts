import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '../errors';
import { systemTime, type Time } from '../time';
import * as cloudflared from './cloudflared';

const FIRST_RETRY_MILLIS = 1000;
/** Cloudflare refuses an address that asks for tunnels too often. */
const LAST_RETRY_MILLIS = 60_000;
/** The program itself gives up on Cloudflare after 15 seconds. */
const ADDRESS_MILLIS = 30_000;
const CONNECT_MILLIS = 20_000;
/** For this long, Cloudflare may not have heard of a tunnel because it is new. */
const NEW_MILLIS = 30_000;
/** Asked to stop, it would wait half a minute for sockets to close. */
const STOP_MILLIS = 1000;

interface Events {
  opened: [origin: string];
  lost: [cause: string];
  /** About an address that has been given out. */
  notice: [text: string];
}

function notConnected(lastError: string): string {
  return (
    `The public link does not work yet: cloudflared has not connected (${lastError || 'it gave no error'}). ` +
    'Check that this network allows outbound port 7844, UDP or TCP. Still trying.'
  );
}

/** A quick tunnel to a port on loopback, opened again whenever it dies. It has a new address each time. */
export class Tunnel extends EventEmitter<Events> {
  /** Null while there is none. */
  origin: string | null = null;
  private child: ChildProcess | null = null;
  private running: Promise<void> | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly program: string,
    private readonly time: Time = systemTime,
  ) {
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

  /** Runs the program to its end, and gives the cause. Once connected, its lines may quote room codes. */
  private async run(port: number): Promise<string> {
    const child = spawn(this.program, cloudflared.quickTunnelArguments(port), {
      env: cloudflared.quickTunnelEnvironment(process.env),
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    this.child = child;
    let cause = '';
    let lastError = '';
    let connected = false;
    let warned = false;
    let newUntil = Infinity;
    const abandon = (why: string): void => {
      cause = why;
      child.kill('SIGKILL');
    };
    let stopWaiting = this.time.after(ADDRESS_MILLIS, () => abandon('it gave no address'));

    const onAddress = (origin: string): void => {
      this.origin = origin;
      lastError = '';
      newUntil = this.time.now() + NEW_MILLIS;
      stopWaiting();
      stopWaiting = this.time.after(CONNECT_MILLIS, () => {
        warned = true;
        this.emit('notice', notConnected(lastError));
      });
      this.emit('opened', origin);
    };
    const onConnected = (): void => {
      connected = true;
      lastError = '';
      stopWaiting();
      if (warned) this.emit('notice', 'The public link works now.');
    };
    const read = (line: string): void => {
      if (cloudflared.saysForgotten(line) && (connected || this.time.now() >= newUntil))
        return abandon('Cloudflare has forgotten it');
      if (connected) return;
      if (cloudflared.saysError(line)) lastError = line;
      if (this.origin === null) {
        const origin = cloudflared.addressIn(line);
        if (origin) onAddress(origin);
      } else if (cloudflared.saysConnected(line)) onConnected();
    };
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', read);

    await new Promise((resolve) => {
      child.on('error', (error) => (cause = messageOf(error))).on('close', resolve);
      // A wrapper script's own child may keep the pipes open.
      child.on('exit', () => setTimeout(resolve, STOP_MILLIS).unref());
    });
    stopWaiting();
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    return cause || lastError || 'cloudflared stopped';
  }
}
