import type { Connection } from '@parlour/client';
import type { Chance } from '@parlour/engine';
import type { ActFrame } from '@parlour/protocol';
import { nextMove, type Move } from '@parlour/testbed';
import { news, type Player } from '../party';

export interface Sent {
  readonly frame: ActFrame;
  /** Null until it is answered. */
  accepted: boolean | null;
}

/** A player who moves as fast as the server answers, and remembers all that they were told. */
export class Witness {
  readonly seat: string;
  readonly sent = new Map<string, Sent>();
  accepted = 0;
  /** Chat lines that were stored but whose acknowledgement died with the server. */
  unheard = 0;
  private readonly line: Connection;
  private latest: Sent | null = null;
  private lastLine: ActFrame | null = null;
  private stopped = false;

  constructor(
    { seat, line }: Player,
    private readonly chance: Chance,
  ) {
    this.seat = seat;
    this.line = line;
    line.socket.onAnyOutgoing((event: string, frame: ActFrame) => {
      if (event === 'act') this.record(frame);
    });
    line.socket.on('view', ({ view }) => {
      const waiting = this.latest?.accepted === null && this.latest.frame.action.text;
      if (view.room.chat.some(({ text }) => text === waiting)) this.unheard++;
      // A chat line has no turn to make it stale: only its id keeps it from counting again.
      if (this.lastLine) line.socket.emit('act', this.lastLine, () => undefined);
    });
  }

  get idle(): boolean {
    return this.latest?.accepted !== null;
  }

  async play(): Promise<void> {
    while (!this.stopped && this.line.getSnapshot().status !== 'closed') {
      const move = this.line.getSnapshot().status === 'online' ? this.choose() : null;
      if (!move) {
        await news([this.line]);
        continue;
      }
      const { ok } = await this.line.act(move);
      if (!this.latest) continue;
      this.latest.accepted = ok;
      if (ok) this.accepted++;
      if (ok && move.type === 'say') this.lastLine = this.latest.frame;
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private record(frame: ActFrame): void {
    if (this.sent.has(frame.id)) return;
    this.latest = { frame, accepted: null };
    this.sent.set(frame.id, this.latest);
  }

  private choose(): Move | null {
    const { view } = this.line;
    const can = view.me?.can ?? [];
    const hostly = ['rematch', 'start'].find((type) => can.includes(type));
    if (hostly) return { type: hostly };
    const move = nextMove(view, this.chance);
    if (!can.includes('say') || (move && this.chance.below(4) > 0)) return move;
    return { type: 'say', text: `${this.seat} line ${this.sent.size}` };
  }
}
