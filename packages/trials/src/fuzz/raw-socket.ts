import type { Ack } from '@parlour/protocol';
import { WebSocket } from 'ws';

export type Greeting = 'admitted' | 'closed' | { readonly refusal: string | undefined };

/** Socket.IO spoken by hand over a WebSocket, so that anything at all can be sent. */
export class RawSocket {
  /** How the server met the opening frames. */
  readonly greeting: Promise<Greeting>;
  closed = false;
  private readonly socket: WebSocket;
  private readonly waiting = new Map<number, (ack: Ack | null) => void>();
  /** Above any number that mangling puts in a frame by chance. */
  private nextId = 7_000_000;

  constructor(origin: string, query: string, opening: readonly (string | Buffer)[]) {
    const address = `${origin.replace('http', 'ws')}/socket.io/?transport=websocket&${query}`;
    this.socket = new WebSocket(address);
    this.greeting = new Promise((greet) => {
      this.socket.on('message', (data: Buffer) => {
        const text = data.toString();
        if (text.startsWith('0')) for (const frame of opening) this.send(frame);
        else if (text === '2') this.send('3');
        else if (text.startsWith('42["view"')) greet('admitted');
        else if (text.startsWith('44')) greet({ refusal: /"code":"([^"]*)"/.exec(text)?.[1] });
        else if (text.startsWith('43')) this.onAck(text);
      });
      this.socket.on('error', () => undefined);
      this.socket.on('close', () => {
        this.closed = true;
        greet('closed');
        for (const settle of this.waiting.values()) settle(null);
      });
    });
  }

  send(frame: string | Buffer, binary = typeof frame !== 'string'): void {
    this.socket.send(frame, { binary });
  }

  /** Sends an event's JSON, and gives its acknowledgement, or null if the server hangs up. */
  ask(json: string): Promise<Ack | null> {
    if (this.closed) return Promise.resolve(null);
    const id = this.nextId++;
    this.send(`42${id}${json}`);
    return new Promise((settle) => this.waiting.set(id, settle));
  }

  close(): void {
    this.socket.terminate();
  }

  private onAck(text: string): void {
    const start = text.indexOf('[');
    const id = Number(text.slice(2, start));
    this.waiting.get(id)?.((JSON.parse(text.slice(start)) as [Ack])[0]);
    this.waiting.delete(id);
  }
}
