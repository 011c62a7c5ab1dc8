import { isRefusal, type Decision, type Refusal } from '@parlour/engine';
import type { View, ViewFrame } from '@parlour/protocol';
import {
  comeBack,
  decideBotMove,
  nextUpkeepAt,
  step,
  upkeep,
  type Entry,
  type MemberId,
  type Room,
  type RoomEvent,
  type Situation,
} from '@parlour/room';
import { describeFault, RoomDamaged, RoomNotFound, Unavailable } from '../errors';
import { Allowance, LIMITS } from '../limits';
import { Audience, publicView, type Viewer } from './audience';
import { BotDriver } from './bot-driver';
import { Presence } from './presence';
import type { RoomLog } from './room-log';
import type { World } from './world';

const RETRY_MILLIS = 1000;

/** Decides a command against the room as it is; null if it has been done before. */
export type Judge = (room: Room, situation: Situation) => Decision<RoomEvent> | null;

/** A room in memory. It takes one command at a time, stores it, and only then tells anyone. */
export class LiveRoom {
  readonly audience = new Audience();
  /** When it was last asked for or left. */
  usedAt: number;
  closed = false;
  private readonly presence: Presence;
  private readonly bots: BotDriver;
  private readonly allowances = new Map<MemberId, Allowance>();
  private queue: Promise<unknown> = Promise.resolve();
  private nextRefresh: Promise<void> | null = null;
  private alarm: { readonly at: number; readonly cancel: () => void } | null = null;

  constructor(
    private readonly log: RoomLog,
    private readonly world: World,
    private readonly onDeleted: () => void,
  ) {
    this.usedAt = world.time.now();
    this.presence = new Presence(world.startedAt, this.usedAt);
    this.bots = new BotDriver(world, (move) =>
      this.unasked((room, situation) => decideBotMove(room, move, situation)),
    );
    this.takeAttendance();
    this.publish();
  }

  get room(): Room {
    return this.log.room;
  }

  get seq(): number {
    return this.log.seq;
  }

  get isShared(): boolean {
    return this.log.shared;
  }

  /** Nobody is here and nothing is due. */
  get isIdle(): boolean {
    return this.audience.isEmpty && !this.alarm;
  }

  view(): View {
    return publicView(this.room, this.situation());
  }

  allowanceOf(member: MemberId): Allowance {
    const allowance = this.allowances.get(member) ?? new Allowance(LIMITS.commands);
    this.allowances.set(member, allowance);
    return allowance;
  }

  /** Null once the outcome is committed and published. It rejects if that is not known. */
  perform(judge: Judge, command?: Entry['command']): Promise<Refusal | null> {
    return this.enqueue(() => this.transact(judge, command));
  }

  /** Reads the log's head. Callers who ask before the read begins share it. */
  refresh(): Promise<void> {
    return (this.nextRefresh ??= this.enqueue(async () => {
      this.nextRefresh = null;
      await this.catchUp();
    }));
  }

  /** Lets a viewer in, and gives their first view. */
  attach(viewer: Viewer): ViewFrame | null {
    const member = viewer.pass?.member;
    const arrived = member !== undefined && this.audience.count(member) === 0;
    const wasEmpty = this.audience.isEmpty;
    this.audience.add(viewer);
    if (arrived) this.attendanceChanged();
    else if (wasEmpty) this.tellWhoIsHere();
    if (member !== undefined) void this.unasked((room) => comeBack(room, member));
    return this.audience.frameFor(viewer, this.world.time.now());
  }

  detach(viewer: Viewer): void {
    this.audience.remove(viewer);
    this.usedAt = this.world.time.now();
    if (viewer.pass && this.audience.count(viewer.pass.member) === 0) this.attendanceChanged();
    else if (this.audience.isEmpty) this.tellWhoIsHere();
  }

  /** Resolves when the commands taken so far are done. */
  async settled(): Promise<void> {
    await this.queue;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.setAlarm(null);
    this.bots.stop();
    if (!this.audience.isEmpty) this.world.peers.attend(this.log.code, null);
    this.audience.dismissAll();
  }

  private situation(): Situation {
    const { games, chance, time } = this.world;
    return { games, chance, now: time.now(), attendance: this.presence };
  }

  private enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(task);
    this.queue = done.catch((error: unknown) => this.recoverFrom(error));
    return done;
  }

  private recoverFrom(error: unknown): void {
    if (error instanceof RoomNotFound) this.onDeleted();
    if (error instanceof RoomNotFound || error instanceof RoomDamaged) return this.close();
    if (!(error instanceof Unavailable)) {
      const fault = describeFault(error);
      this.world.log.error({ room: this.log.code, fault }, 'A command failed');
    }
    this.setAlarm(this.world.time.now() + RETRY_MILLIS);
  }

  private async transact(judge: Judge, command: Entry['command']): Promise<Refusal | null> {
    if (this.closed || this.world.draining) throw new Unavailable('The room is closing.');
    if (this.log.inDoubt) await this.catchUp();
    let headChecked = false;
    for (;;) {
      const situation = this.situation();
      const decision = judge(this.room, situation);
      if (decision === null) return null;
      if (isRefusal(decision)) {
        // The log's key referees only successes: a refusal might rest on an outdated room.
        if (headChecked || !(await this.catchUp())) return decision;
        headChecked = true;
        continue;
      }
      const next = step(this.room, decision, situation, command);
      if (!command && next.entry.events.length === 0) return null;
      if (await this.log.commit(next)) {
        if (this.log.shared) this.world.peers.announce(this.log.code, this.log.seq);
        this.publish();
        return null;
      }
      await this.learnWhoWon();
    }
  }

  /** If nobody did, the stored log is shorter than this room's, and its viewers must load it anew. */
  private async learnWhoWon(): Promise<void> {
    const { seq } = this.log;
    await this.catchUp();
    if (this.log.seq > seq) return;
    this.close();
    throw new Unavailable('The room’s log has been put back.');
  }

  /** Whether there was anything new. */
  private async catchUp(): Promise<boolean> {
    const { seq, shared } = this.log;
    try {
      await this.log.catchUp();
    } finally {
      if (this.log.seq > seq) this.publish();
    }
    // The node that has just come was not told of the moves made since it read the log.
    if (this.log.shared && !shared) this.world.peers.announce(this.log.code, this.log.seq);
    if (!this.takeAttendance()) return this.log.seq > seq;
    this.publish();
    void this.unasked(upkeep);
    return true;
  }

  /** The server's own commands. Nobody waits for them, so a failure is left to the alarm. */
  private async unasked(judge: Judge): Promise<void> {
    await this.perform(judge).catch(() => undefined);
  }

  private takeAttendance(): boolean {
    const members = [...this.audience.members(), ...this.log.elsewhere];
    return this.presence.update(members, this.world.time.now());
  }

  private tellWhoIsHere(): void {
    if (this.closed || this.world.draining) return;
    this.world.peers.attend(this.log.code, this.audience.roll());
  }

  private attendanceChanged(): void {
    if (this.closed || this.world.draining) return;
    this.tellWhoIsHere();
    this.takeAttendance();
    this.publish();
    void this.unasked(upkeep);
  }

  private publish(): void {
    if (this.closed) return;
    if (this.audience.dismissInvalid(this.room)) return this.attendanceChanged();
    const situation = this.situation();
    this.audience.publish(this.room, situation);
    this.bots.follow(this.room, situation);
    this.setAlarm(nextUpkeepAt(this.room, situation));
  }

  private setAlarm(at: number | null): void {
    if (at === (this.alarm?.at ?? null)) return;
    this.alarm?.cancel();
    this.alarm = null;
    if (at === null || this.closed) return;
    const { time } = this.world;
    this.alarm = { at, cancel: time.after(Math.max(0, at - time.now()), () => this.wake()) };
  }

  private wake(): void {
    this.alarm = null;
    this.enqueue(async () => {
      await this.transact(upkeep, undefined);
      // Time alone can change a view, as when the host's role becomes free to take.
      this.publish();
    }).catch(() => undefined);
  }
}
