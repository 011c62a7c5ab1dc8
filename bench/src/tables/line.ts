import { WebSocket } from 'ws';

/** As long as Parlour's own client waits for a connection. */
const CONNECT_MILLIS = 8000;
const SETUP_MILLIS = 60_000;

interface Address {
  readonly origin: string;
  readonly room?: string;
  readonly token?: string;
  /** With its comma, as in `/clue,`. */
  readonly namespace?: string;
}

type Listener = (event: string, args: unknown[], bytes: number) => void;

/** A Socket.IO client cut down to its frames, so that thousands cost the machine little. */
export class Line {
  /** Resolves when the latest connection has ended. */
  ended: Promise<unknown> = Promise.resolve();
  private socket: WebSocket | null = null;
  private acks = 0;
  private onAck: ((ack: unknown) => void) | null = null;
  private readonly namespace: string;

  constructor(
    private readonly address: Address,
    private readonly listener: Listener,
  ) {
    this.namespace = address.namespace ?? '';
  }

  /** Connects, and resolves with the server's first event. `greeting` is sent to ask for one. */
  open(greeting?: unknown[]): Promise<void> {
    return this.dial(SETUP_MILLIS, greeting);
  }

  /** One attempt, given up when a real client would. */
  reopen(): Promise<void> {
    return this.dial(CONNECT_MILLIS);
  }

  emit(...event: unknown[]): void {
    this.socket?.send(`42${this.namespace}${JSON.stringify(event)}`);
  }

  /** Sends an `act`, and throws unless it is accepted. */
  async act(turn: number | undefined, action: object): Promise<void> {
    const id = Math.random().toString(36).slice(2, 14);
    this.socket?.send(`42${this.acks++}${JSON.stringify(['act', { id, turn, action }])}`);
    const ack = await new Promise((resolve) => (this.onAck = resolve));
    if (!(ack as { ok: boolean }).ok) throw new Error(`Refused: ${JSON.stringify([action, ack])}`);
  }

  close(): void {
    this.socket?.terminate();
  }

  private dial(millis: number, greeting?: unknown[]): Promise<void> {
    const { origin, room, token } = this.address;
    const url = `${origin}/socket.io/?${room ? `room=${room}&` : ''}EIO=4&transport=websocket`;
    const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    this.socket = socket;
    this.ended = new Promise((resolve) => socket.once('close', resolve));

    return new Promise((resolve, reject) => {
      const fail = (cause: string): void => {
        clearTimeout(timer);
        reject(new Error(cause));
        socket.terminate();
      };
      let timer: NodeJS.Timeout | undefined = setTimeout(() => fail('timeout'), millis);
      socket.on('error', (error: NodeJS.ErrnoException) => fail(error.code ?? error.message));
      socket.on('close', () => fail('closed'));
      socket.on('message', (data: Buffer) => {
        const text = data.toString();
        if (text.startsWith('42')) {
          const [event, ...args] = JSON.parse(text.slice(text.indexOf('['))) as [string];
          this.listener(event, args, data.length);
          if (!timer) return;
          clearTimeout(timer);
          timer = undefined;
          resolve();
        } else if (text.startsWith('43')) {
          this.onAck?.((JSON.parse(text.slice(text.indexOf('['))) as unknown[])[0]);
        } else if (text === '2') socket.send('3');
        else if (text.startsWith('0'))
          socket.send(`40${this.namespace}${JSON.stringify({ token })}`);
        else if (text.startsWith('40') && greeting) this.emit(...greeting);
        else if (text.startsWith('44')) fail(/"code":"([^"]+)"/.exec(text)?.[1] ?? text);
      });
    });
  }
}
