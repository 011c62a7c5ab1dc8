import type { Refusal } from '@parlour/engine';
import type { Ack, ConnectionError, ServerEvents } from '@parlour/protocol';
import type { Games } from '@parlour/room';
import type { Socket } from 'socket.io';
import { Allowance, LIMITS } from '../limits';
import type { Metrics } from '../metrics';
import { isValid, type Pass, type Viewer } from '../rooms/audience';
import type { Visit } from '../rooms/door';
import type { LiveRoom } from '../rooms/live-room';
import type { Time } from '../time';
import { act } from './commands';

/** Nothing that a client sends is trusted to have its documented type. */
export type Untrusted = Record<string, (...args: unknown[]) => void>;
export type RoomSocket = Socket<Untrusted, ServerEvents, Untrusted, Visit>;

export interface SocketServices {
  readonly games: Games;
  readonly time: Time;
  readonly metrics: Metrics;
  readonly rateLimits: boolean;
}

const RATE_LIMITED: Refusal = {
  code: 'rate-limited',
  reason: 'rate-limited',
  message: 'That was too quick. Wait a moment.',
};
const UNKNOWN_EVENT: Refusal = {
  code: 'invalid',
  reason: 'unknown-event',
  message: 'The server knows the events act and sync.',
};

const TOO_MANY_TABS: ConnectionError = {
  code: 'too-many-sockets',
  reason: 'too-many-tabs',
  message: `This seat is open in ${LIMITS.socketsOfMember} tabs already. Close one.`,
  params: { most: LIMITS.socketsOfMember },
};

/** One socket in one room. */
export class SocketViewer implements Viewer {
  readonly pass: Pass | null;
  private readonly live: LiveRoom;
  private commands: Allowance | undefined;
  private syncs: Allowance | undefined;
  private syncOwed = false;

  constructor(
    private readonly socket: RoomSocket,
    private readonly services: SocketServices,
  ) {
    this.pass = socket.data.pass;
    this.live = socket.data.room;
  }

  begin(): void {
    const { socket, live, pass } = this;
    const crowded = !pass && live.audience.count(null) >= LIMITS.spectators;
    const outdated = live.closed || (pass && !isValid(pass, live.room));
    // Things can change between the handshake and now. Dialling again gets the client its reason.
    if (outdated || crowded) return this.dismiss();

    socket.on('disconnect', () => live.detach(this));
    socket.onAny((event: unknown, ...args: unknown[]) => this.receive(event, args));
    // Socket.IO throws on an `error` event that nobody listens for, and a client can send one.
    socket.on('error', ignore);
    const frame = live.attach(this);
    if (frame) socket.emit('view', frame);
    // A socket whose network vanished looks open for most of a minute, so the newest is never refused.
    if (pass && live.audience.count(pass.member) > LIMITS.socketsOfMember)
      live.audience.oldest(pass.member)?.displace();
  }

  /** What `emit('patch', …)` would send in Socket.IO's protocol, without encoding it again. */
  patch(frame: string): void {
    inBurst(() => this.socket.conn.write(`2["patch",${frame}]`));
  }

  dismiss(): void {
    setImmediate(() => this.socket.disconnect(true));
  }

  displace(): void {
    this.live.detach(this);
    this.socket.emit('displaced', TOO_MANY_TABS);
    this.dismiss();
  }

  private receive(event: unknown, args: unknown[]): void {
    const last = args.at(-1);
    const acknowledge = typeof last === 'function' ? (args.pop() as (ack: Ack) => void) : ignore;
    const answer = (refusal: Refusal | null): void => {
      if (refusal) this.services.metrics.refusals.inc({ code: refusal.code });
      inBurst(() => acknowledge(refusal ? { ok: false, ...refusal } : { ok: true }));
    };

    if (event === 'sync') return answer(this.sync());
    this.commands ??= this.pass
      ? this.live.allowanceOf(this.pass.member)
      : new Allowance(LIMITS.commands);
    if (!this.allows(this.commands)) return answer(RATE_LIMITED);
    if (event !== 'act') return answer(UNKNOWN_EVENT);
    void act(this.live, this.pass, args[0], this.services.games).then(answer);
  }

  private allows(allowance: Allowance): boolean {
    return !this.services.rateLimits || allowance.take(this.services.time.now());
  }

  private sync(): Refusal | null {
    if (this.allows((this.syncs ??= new Allowance(LIMITS.syncs)))) {
      const frame = this.live.audience.frameFor(this, this.services.time.now());
      if (frame) inBurst(() => this.socket.emit('view', frame));
      return null;
    }
    // One answer still follows, since a client that asks has lost track and would wait for ever.
    if (!this.syncOwed) {
      this.syncOwed = true;
      this.services.time.after(1000 / LIMITS.syncs.perSecond, () => {
        this.syncOwed = false;
        if (this.socket.connected) this.sync();
      });
    }
    return RATE_LIMITED;
  }
}

/**
 * Writes once every room of a commit has cut its views, which takes less CPU than going back and
 * forth between views and the kernel. All that follows the first view goes this way, to stay in order.
 */
function inBurst(write: () => unknown): void {
  process.nextTick(write);
}

function ignore(): void {}
