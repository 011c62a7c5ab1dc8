import { Agent, request, type OutgoingHttpHeaders } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { pick, type Chance } from '@parlour/engine';
import type { View } from '@parlour/protocol';
import type { Party } from '../party';
import { RawSocket } from './raw-socket';

/** A player, or without a token a spectator, of a room that must not change. */
export interface Sender {
  readonly code: string;
  readonly token?: string;
  readonly view: View;
}

export interface Scene {
  readonly origin: string;
  readonly senders: readonly Sender[];
  /** A lobby for odd input that the server may rightly accept. */
  readonly scratch: Party;
}

export interface Request {
  readonly method: string;
  readonly path: string;
  readonly headers?: OutgoingHttpHeaders;
  readonly body?: Uint8Array | string;
}

/** Status 0 is a connection that broke. */
export interface Answer {
  readonly status: number;
  readonly text: string;
}

/** Sends one input, and says what was wrong with the server's answer, if anything. */
export type Probe = (lane: Lane) => Promise<string | null>;

const ADMISSION_ATTEMPTS = 100;

/** One stream of inputs, with its own chance and its own connections. */
export class Lane {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly sockets = new Map<string, Promise<RawSocket>>();

  constructor(
    readonly scene: Scene,
    readonly chance: Chance,
  ) {}

  anySender(): Sender {
    return pick(this.chance, this.scene.senders);
  }

  socketOf({ code, token }: Omit<Sender, 'view'>): Promise<RawSocket> {
    const key = token ?? code;
    const known = this.sockets.get(key) ?? Promise.resolve(null);
    const socket = known.then((open) => (open && !open.closed ? open : this.dial(code, token)));
    this.sockets.set(key, socket);
    return socket;
  }

  request({ method, path, headers, body }: Request): Promise<Answer> {
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    const options = { method, path, headers: { ...headers, ...length }, agent: this.agent };
    return new Promise((resolve) => {
      const broke = (error: Error): void => resolve({ status: 0, text: error.message });
      request(this.scene.origin, options, (response) => {
        let text = '';
        response.on('data', (chunk: Buffer) => (text += chunk.toString())).on('error', broke);
        response.on('end', () => resolve({ status: response.statusCode ?? 0, text }));
      })
        .on('error', broke)
        .end(body);
    });
  }

  async close(): Promise<void> {
    this.agent.destroy();
    for (const dialled of await Promise.allSettled(this.sockets.values())) {
      if (dialled.status === 'fulfilled') dialled.value.close();
    }
  }

  /** The server may still be counting sockets that it has just hung up on. */
  private async dial(code: string, token: string | undefined): Promise<RawSocket> {
    for (let attempt = 0; attempt < ADMISSION_ATTEMPTS; attempt++) {
      const opening = [`40${JSON.stringify({ token })}`];
      const socket = new RawSocket(this.scene.origin, `EIO=4&room=${code}`, opening);
      if ((await socket.greeting) === 'admitted') return socket;
      socket.close();
      await delay(20);
    }
    throw new Error('The server no longer admits a rightful socket.');
  }
}

export function quote(input: unknown): string {
  const shown = input instanceof Uint8Array ? Buffer.from(input).toString('latin1') : input;
  return JSON.stringify(shown).slice(0, 400);
}
