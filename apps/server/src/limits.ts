export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const LIMITS = {
  messageBytes: 16 * 1024,
  /** Socket.IO hangs up above this, so it is kept well clear of the size that is answered. */
  socketBufferBytes: 1024 * 1024,
  /** What may wait for a client that reads too slowly, before it is dropped to start afresh. */
  backlogBytes: 2 * 1024 * 1024,
  /** Bytes from one connection. They are parsed before any command can be counted or refused. */
  intake: { burst: 4 * 1024 * 1024, perSecond: 256 * 1024 },
  commands: { burst: 40, perSecond: 10 },
  syncs: { burst: 5, perSecond: 1 },
  socketsOfMember: 8,
  spectators: 1000,
  roomsAnHour: 60,
  joinsAMinute: 120,
  uploadsAMinute: 20,
  uploadMillis: 5000,
  uploadHeapMegabytes: 96,
  unreadUploads: 100,
  unknownCodes: { burst: 30, perSecond: 0.5 },
  /** Counted apart, since a device's list of tables has up to 50 and any may be gone. */
  glancesAtGoneRooms: { burst: 50, perSecond: 1 / 60 },
  glancesAMinute: 600,
} as const;

/** A token bucket. */
export class Allowance {
  private left: number;
  private at = 0;

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** How many could be taken now. */
  remaining(now: number): number {
    const earned = (Math.max(0, now - this.at) * this.rate.perSecond) / 1000;
    return Math.min(this.rate.burst, this.left + earned);
  }

  take(now: number, amount: number = 1): boolean {
    const remaining = this.remaining(now);
    if (remaining < amount) return false;
    this.left = remaining - amount;
    this.at = now;
    return true;
  }
}

/** Counts each address's unknown codes, over HTTP and sockets alike, so codes cannot be guessed. */
export class GuessLimit {
  private readonly allowances = new Map<string, Allowance>();

  constructor(
    private readonly enforced: boolean,
    private readonly rate: Rate = LIMITS.unknownCodes,
  ) {}

  isSpent(address: string, now: number): boolean {
    return (this.allowances.get(address)?.remaining(now) ?? 1) < 1;
  }

  count(address: string, now: number): void {
    if (!this.enforced) return;
    const allowance = this.allowances.get(address) ?? new Allowance(this.rate);
    this.allowances.set(address, allowance);
    allowance.take(now);
  }

  forgetRecovered(now: number): void {
    for (const [address, allowance] of this.allowances) {
      if (allowance.remaining(now) === this.rate.burst) this.allowances.delete(address);
    }
  }
}
