import {
  memberView,
  replay,
  resultOf,
  roomView,
  tableView,
  unattendedDeadline,
  withDefaults,
  type Entry,
  type MemberId,
  type Room,
  type Step,
} from '@parlour/room';
import { describeFault, RoomDamaged, RoomNotFound, Unavailable } from '../errors';
import { FORMAT, SNAPSHOT_FORMAT, type Append, type Marks, type StoredEntry } from '../store/store';
import { Presence } from './presence';
import type { World } from './world';

/**
 * Snapshots come at least this many entries apart, and further as they grow, so that their cost for
 * each move does not grow with the game.
 */
const SNAPSHOT_GAP = 100;
const SNAPSHOT_BYTES_FOR_EACH_ENTRY = 100;
/** Uploads are large entries, and a room that had many would otherwise be slow to load. */
const MOST_BYTES_TO_REPLAY = 2 ** 20;

function parseEntry({ format, body }: StoredEntry): Entry {
  if (format > FORMAT) throw new Unavailable('A newer version of Parlour has written this room.');
  return JSON.parse(body) as Entry;
}

/** Throws unless every view of the room can be cut. */
function prove(room: Room, world: World): void {
  const { games, chance } = world;
  const situation = { games, chance, now: 0, attendance: new Presence(0, 0) };
  roomView(room, situation);
  tableView(room, games);
  for (const member of Object.keys(room.tokenHashes)) memberView(room, member, situation);
}

/** One room's state, kept equal to a prefix of its stored log. Use it one call at a time. */
export class RoomLog {
  seq = 0;
  /** A commit's fate is unknown, so the log must be read before anything more is decided. */
  inDoubt = false;
  /** The members connected to other nodes, as of the last read. */
  elsewhere: readonly MemberId[] = [];
  /** Another node has viewers of this room, as of the last read. */
  shared = false;
  private state: Room | null = null;
  private snapshotDue = SNAPSHOT_GAP;
  private bytesSinceSnapshot = 0;

  private constructor(
    readonly code: string,
    private readonly world: World,
  ) {}

  static async load(code: string, world: World): Promise<RoomLog> {
    const snapshot = await world.journal.snapshot(code);
    if (snapshot?.format === SNAPSHOT_FORMAT) {
      try {
        return await new RoomLog(code, world).readFrom(snapshot);
      } catch (error) {
        if (!(error instanceof RoomDamaged)) throw error;
        world.log.warn({ room: code }, 'A snapshot did not load; replaying the whole log');
      }
    }
    return new RoomLog(code, world).readFrom(null);
  }

  get room(): Room {
    if (!this.state) throw new RoomDamaged('The room has no entries.');
    return this.state;
  }

  /** Reads what other nodes have appended. */
  async catchUp(): Promise<void> {
    while (await this.readPage());
    this.inDoubt = false;
  }

  /** Stores a step and only then takes it. False if another node's entry got there first. */
  async commit(step: Step): Promise<boolean> {
    const append = this.appendFor(step);
    this.inDoubt = true;
    if (!(await this.world.journal.append(append))) return false;
    this.inDoubt = false;
    this.state = step.room;
    this.seq = append.seq;
    this.bytesSinceSnapshot += append.body.length;
    if (append.snapshot) this.planSnapshot(append.snapshot);
    return true;
  }

  /** Whether there is more. */
  private async readPage(): Promise<boolean> {
    const news = await this.world.journal.news({ code: this.code, seq: this.seq });
    if (!news) throw new RoomNotFound();
    this.elsewhere = news.elsewhere;
    this.shared = news.shared;
    this.reading(() => {
      const gap = 'The log has a gap.';
      if (news.entries.length === 0 && news.head > this.seq) throw new RangeError(gap);
      for (const stored of news.entries) {
        if (stored.seq !== this.seq + 1) throw new RangeError(gap);
        this.state = replay(this.state, parseEntry(stored), this.world.games);
        this.seq = stored.seq;
        this.bytesSinceSnapshot += stored.body.length;
      }
    });
    return news.head > this.seq;
  }

  private async readFrom(snapshot: StoredEntry | null): Promise<this> {
    if (snapshot) {
      this.state = this.reading(() =>
        withDefaults(JSON.parse(snapshot.body) as Room, this.world.games),
      );
      this.seq = snapshot.seq;
      this.planSnapshot(snapshot.body);
    }
    await this.catchUp();
    this.reading(() => prove(this.room, this.world));
    return this;
  }

  private reading<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (error instanceof Unavailable) throw error;
      const where = { room: this.code, seq: this.seq, fault: describeFault(error) };
      this.world.log.error(where, 'A room’s stored data is damaged');
      throw new RoomDamaged();
    }
  }

  private planSnapshot(last: string): void {
    const gap = Math.max(SNAPSHOT_GAP, last.length / SNAPSHOT_BYTES_FOR_EACH_ENTRY);
    this.snapshotDue = this.seq + gap;
    this.bytesSinceSnapshot = 0;
  }

  private marksOf(room: Room): Marks {
    const started = room.play !== null || room.played > 0;
    return { started, dueAt: unattendedDeadline(room, this.world.games) };
  }

  private appendFor({ entry, room }: Step): Append {
    const seq = this.seq + 1;
    const [before, after] = [this.marksOf(this.room), this.marksOf(room)];
    const unmarked = before.started === after.started && before.dueAt === after.dueAt;
    const result = resultOf(this.room, room, this.world.games, this.world.time.now());
    const snapshotIsDue = seq >= this.snapshotDue || this.bytesSinceSnapshot > MOST_BYTES_TO_REPLAY;
    return {
      code: this.code,
      seq,
      body: JSON.stringify(entry),
      marks: unmarked ? undefined : after,
      snapshot: snapshotIsDue ? JSON.stringify(room) : undefined,
      finished: result
        ? {
            ...result,
            format: FORMAT,
            summary: JSON.stringify(result.summary),
            record: JSON.stringify(result.record),
          }
        : undefined,
    };
  }
}
