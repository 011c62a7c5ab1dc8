import {
  CODE_LENGTH,
  CODE_LETTERS,
  found,
  KEY_MILLIS,
  randomId,
  type Founding,
} from '@parlour/room';
import { RoomDamaged, Unavailable } from '../errors';
import { secretFor, type Secret } from '../secrets';
import type { RoomKey } from '../store/store';
import { LiveRoom } from './live-room';
import { RoomLog } from './room-log';
import { DELETED, type World } from './world';

const IDLE_MILLIS = 5 * 60_000;
/** So that a damaged room is not read and reported again for each of its visitors. */
const DAMAGE_REMEMBERED_MILLIS = 30_000;
const LOBBY_KEPT_MILLIS = 7 * 24 * 60 * 60_000;
/** Long enough for a sleeping phone to dial once more. */
const DELETION_REMEMBERED_MILLIS = 10 * 60_000;
const DUE_SOON_MILLIS = 3000;
const CODE_ATTEMPTS = 20;

export interface NewRoom {
  readonly code: string;
  readonly token: Secret;
  /** An earlier request with the same key made it. */
  readonly repeated: boolean;
}

function hostToken(key: string | null, code: string): Secret {
  return secretFor(key, `host ${code}`);
}

/** The rooms in this node's memory. They load on demand and leave when idle. */
export class Directory {
  private readonly rooms = new Map<string, LiveRoom>();
  private readonly loading = new Map<string, Promise<LiveRoom>>();
  private readonly damagedAt = new Map<string, number>();
  private readonly deletedAt = new Map<string, number>();

  constructor(private readonly world: World) {}

  get size(): number {
    return this.rooms.size;
  }

  all(): LiveRoom[] {
    return [...this.rooms.values()].filter((room) => !room.closed);
  }

  loaded(code: string): LiveRoom | undefined {
    const room = this.rooms.get(code);
    return room?.closed ? undefined : room;
  }

  /** Whether the code was a room's until just now, so that asking for it is no guess. */
  wasDeleted(code: string): boolean {
    const at = this.deletedAt.get(code) ?? -Infinity;
    return this.world.time.now() - at <= DELETION_REMEMBERED_MILLIS;
  }

  noteDeleted(code: string): void {
    this.deletedAt.set(code, this.world.time.now());
  }

  /** The room, as of the head of its log. */
  async open(code: string): Promise<LiveRoom> {
    if (this.world.draining) throw new Unavailable('The server is stopping.');
    const room = this.loaded(code);
    if (!room) return this.load(code);
    room.usedAt = this.world.time.now();
    await room.refresh();
    return room;
  }

  /** The room that this key made in the last ten minutes, though it may be gone. */
  async madeWith(key: string | null): Promise<NewRoom | null> {
    if (key === null) return null;
    const code = await this.world.journal.use((store) => store.roomMadeWith(this.stored(key)));
    return code === null ? null : { code, token: hostToken(key, code), repeated: true };
  }

  async create(
    founding: Omit<Founding, 'code' | 'at' | 'tokenHash'>,
    key: string | null,
  ): Promise<NewRoom> {
    const { journal, chance, time } = this.world;
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const code = randomId(chance, CODE_LENGTH, CODE_LETTERS);
      const at = time.now();
      const token = hostToken(key, code);
      const entry = JSON.stringify(found({ ...founding, code, at, tokenHash: token.hash }));
      const stored = key === null ? undefined : this.stored(key);
      if (await journal.write((store) => store.createRoom(code, at, entry, stored))) {
        return { code, token, repeated: false };
      }
      const earlier = await this.madeWith(key);
      if (earlier) return earlier;
    }
    throw new Unavailable('No room code is free.');
  }

  async delete(code: string): Promise<void> {
    await this.world.journal.use((store) => store.deleteRoom(code));
    this.forget(code);
  }

  /** Loads the rooms whose clock is about to run out, whichever node started it. */
  async wakeDue(): Promise<void> {
    const until = this.world.time.now() + DUE_SOON_MILLIS;
    const due = await this.world.journal.use((store) => store.dueRooms(until));
    await Promise.allSettled(
      due.filter((code) => !this.loaded(code)).map((code) => this.open(code)),
    );
  }

  async removeStaleLobbies(): Promise<void> {
    const before = this.world.time.now() - LOBBY_KEPT_MILLIS;
    // Someone is in each of these, or has just been. The database knows only of other nodes' players.
    const spared = this.all().flatMap(({ room }) => (room.createdAt < before ? [room.code] : []));
    const codes = await this.world.journal.use((store) => store.removeLobbies(before, spared));
    for (const code of codes) this.forget(code);
    if (codes.length > 0) this.world.log.info({ rooms: codes.length }, 'Removed unused lobbies');
  }

  forgetOldKeys(): Promise<void> {
    return this.world.journal.use((store) => store.forgetKeys(this.world.time.now() - KEY_MILLIS));
  }

  unloadIdle(): void {
    const now = this.world.time.now();
    for (const [code, room] of this.rooms) {
      if (room.isIdle && now - room.usedAt > IDLE_MILLIS) room.close();
      if (room.closed) this.rooms.delete(code);
    }
    for (const [code, at] of this.damagedAt) {
      if (now - at > DAMAGE_REMEMBERED_MILLIS) this.damagedAt.delete(code);
    }
    for (const code of this.deletedAt.keys()) {
      if (!this.wasDeleted(code)) this.deletedAt.delete(code);
    }
  }

  private stored(key: string): RoomKey {
    return { hash: secretFor(key, 'room').hash, since: this.world.time.now() - KEY_MILLIS };
  }

  private forget(code: string): void {
    this.noteDeleted(code);
    this.rooms.get(code)?.close();
    this.world.peers.announce(code, DELETED);
  }

  private load(code: string): Promise<LiveRoom> {
    if (this.damagedAt.has(code)) return Promise.reject(new RoomDamaged());
    const loading = this.loading.get(code) ?? this.read(code);
    this.loading.set(code, loading);
    return loading;
  }

  private async read(code: string): Promise<LiveRoom> {
    try {
      const room = new LiveRoom(await RoomLog.load(code, this.world), this.world, () =>
        this.noteDeleted(code),
      );
      this.rooms.set(code, room);
      if (this.world.draining) room.close();
      return room;
    } catch (error) {
      if (error instanceof RoomDamaged) this.damagedAt.set(code, this.world.time.now());
      throw error;
    } finally {
      this.loading.delete(code);
    }
  }
}
