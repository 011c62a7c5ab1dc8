/**
 * The version of what is inside entries and finished games. Raise it when an older
 * server would misread them, and add a migration with it: that is what stops such a server starting.
 */
export const FORMAT = 1;

/**
 * Raise it whenever the shape of a room's or a game's state changes. A snapshot of any other version
 * is passed over, and the log is replayed instead.
 */
export const SNAPSHOT_FORMAT = 1;

export interface StoredEntry {
  readonly seq: number;
  readonly format: number;
  readonly body: string;
}

export interface StoredSummary {
  readonly number: number;
  readonly review: string;
  readonly game: string;
  readonly endedAt: number;
  readonly unfinished: boolean;
  readonly format: number;
  readonly summary: string;
}

export interface StoredGame extends StoredSummary {
  readonly record: string;
}

export interface Marks {
  readonly started: boolean;
  readonly dueAt: number | null;
}

/** One entry for a room's log, with what must be written in the same commit if it wins. */
export interface Append {
  readonly code: string;
  readonly seq: number;
  readonly body: string;
  readonly marks?: Marks;
  readonly snapshot?: string;
  readonly finished?: StoredGame;
}

export interface Cursor {
  readonly code: string;
  readonly seq: number;
}

export interface News {
  /** Those after the cursor, in order. */
  readonly entries: readonly StoredEntry[];
  /** The members who are connected to other nodes. */
  readonly elsewhere: readonly string[];
}

/** A room with all that belongs to it, for backups. */
export interface Archive extends Marks {
  readonly code: string;
  readonly createdAt: number;
  readonly entries: readonly StoredEntry[];
  readonly snapshot: StoredEntry | null;
  readonly games: readonly StoredGame[];
}

export interface Heartbeat {
  /** How many other nodes are alive. */
  readonly peers: number;
  /** The node was not on record, so neither is its presence. */
  readonly registered: boolean;
}

/** Everything that Parlour asks of a database. Arguments and answers can cross to a thread. */
export interface Store {
  /** False if the code is taken. */
  createRoom(code: string, createdAt: number, firstEntry: string): Promise<boolean>;
  /** One commit. For each item, whether it won: it loses unless it extends its room's log by one. */
  append(batch: readonly Append[]): Promise<boolean[]>;
  snapshots(codes: readonly string[]): Promise<(StoredEntry | null)[]>;
  /** Null for a room that does not exist. */
  news(cursors: readonly Cursor[], node: string): Promise<(News | null)[]>;
  deleteRoom(code: string): Promise<void>;
  dueRooms(until: number): Promise<string[]>;
  /** Removes the empty lobbies made before then that never started, and gives their codes. */
  removeLobbies(before: number): Promise<string[]>;

  history(code: string): Promise<StoredSummary[]>;
  finishedGame(
    key: { code: string; number: number } | { review: string },
  ): Promise<StoredGame | null>;

  /** Forgets the nodes that were at this address before, and their presence. */
  succeed(node: string, address: string): Promise<void>;
  heartbeat(node: string, address: string): Promise<Heartbeat>;
  setPresence(
    node: string,
    rooms: readonly { code: string; members: readonly string[] }[],
  ): Promise<void>;
  clearPresence(node: string): Promise<void>;

  /** A page of codes in order, from just after `after`. */
  roomCodes(after: string): Promise<string[]>;
  exportRoom(code: string): Promise<Archive | null>;
  /** False, with nothing changed, if the room exists and is not to be replaced. */
  importRoom(archive: Archive, replace: boolean): Promise<boolean>;

  /** Rejects unless a move could be stored now. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
