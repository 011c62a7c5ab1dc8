// Preloaded into every server, to answer the harness's questions from inside its process.
import { subscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

const SAMPLE_MICROS = 250;

const sockets = new Set<Socket>();
let bytesOfClosed = 0;
const inspector = new Session();
const { stringify } = JSON;
let encodings = 0;

const answers = {
  /** All of the process's threads, user and system. */
  cpuMicros(): number {
    const { user, system } = process.cpuUsage();
    return user + system;
  },

  bytesSent(): number {
    let bytes = bytesOfClosed;
    for (const socket of sockets) bytes += socket.bytesWritten;
    return bytes;
  },

  async memory(): Promise<{ heap: number; rss: number }> {
    // Buffers are freed in the background, after the collection that finds them dead.
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc?.();
      await delay(50);
    }
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    return { heap: heapUsed + arrayBuffers, rss };
  },

  async startProfile(): Promise<void> {
    inspector.connect();
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROS });
    await inspector.post('Profiler.start');
  },

  async stopProfile(file: string): Promise<void> {
    writeFileSync(file, stringify((await inspector.post('Profiler.stop')).profile));
    inspector.disconnect();
  },

  /** Counts each JSON text that is made with `marker` in it, whichever library makes it. */
  startCounting(marker: string): void {
    encodings = 0;
    JSON.stringify = new Proxy(stringify, {
      apply(target, self, args) {
        const text = Reflect.apply(target, self, args) as string | undefined;
        if (text?.includes(marker)) encodings++;
        return text;
      },
    });
  },

  stopCounting(): number {
    JSON.stringify = stringify;
    return encodings;
  },
};

export type Probe = typeof answers;

function forget(this: Socket): void {
  bytesOfClosed += this.bytesWritten;
  sockets.delete(this);
}

if (isMainThread && process.channel) {
  subscribe('net.server.socket', (message) => {
    sockets.add((message as { socket: Socket }).socket.on('close', forget));
  });
  process.on('message', async ({ ask, argument }: { ask: keyof Probe; argument: string }) => {
    process.send?.({ answer: (await answers[ask](argument)) ?? null });
  });
  // A server never outlives the harness, and the probe never keeps a failed one alive.
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
