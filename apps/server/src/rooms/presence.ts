import type { Attendance, MemberId } from '@parlour/room';

/** Who is connected to a room on any node, and since when the others have not been. */
export class Presence implements Attendance {
  online: ReadonlySet<MemberId> = new Set();
  private leftAt: Map<MemberId, number> | null = null;

  constructor(
    readonly nodeStartedAt: number,
    /** Nothing is known of the time before, so anyone may have been online until then. */
    private readonly watchedSince: number,
  ) {}

  offlineSince(member: MemberId): number {
    return this.leftAt?.get(member) ?? this.watchedSince;
  }

  /** Whether anything changed. */
  update(members: readonly MemberId[], now: number): boolean {
    const before = this.online;
    this.online = new Set(members);
    const gone = [...before].filter((member) => !this.online.has(member));
    for (const member of gone) (this.leftAt ??= new Map()).set(member, now);
    return gone.length > 0 || before.size !== this.online.size;
  }
}
