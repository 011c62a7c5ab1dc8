import { createHash } from 'node:crypto';
import { OperatorError } from '../errors';
import type { Excerpt, Store } from '../store/store';
import { BACKUP_VERSION } from './format';

/** A JSON list of the rows up to `last`, of which `first` is the first page. */
async function* list<Row>(
  first: readonly Row[],
  keyOf: (row: Row) => number,
  last: number,
  pageAfter: (key: number) => Promise<readonly Row[]>,
): AsyncGenerator<string> {
  const lastKeyOf = (rows: readonly Row[]): number => Math.max(0, ...rows.map(keyOf));
  yield JSON.stringify(first).slice(0, -1);
  for (let key = lastKeyOf(first); key < last;) {
    const rows = await pageAfter(key);
    if (rows.length === 0) {
      throw new OperatorError('A room was deleted while it was being backed up. Try again.');
    }
    yield `,${JSON.stringify(rows).slice(1, -1)}`;
    key = lastKeyOf(rows);
  }
  yield ']';
}

/** Entries and games never change, so those up to the excerpt's last are the room at that instant. */
async function* roomLine(store: Store, room: Excerpt): AsyncGenerator<string> {
  const { code, started, createdAt, dueAt, lastSeq, lastGame } = room;
  const head = { code, started, createdAt, dueAt, keyHash: room.keyHash ?? undefined };
  yield `${JSON.stringify(head).slice(0, -1)},"entries":`;
  yield* list(
    room.entries,
    ({ seq }) => seq,
    lastSeq,
    (after) => store.exportEntries(code, after, lastSeq),
  );
  yield `,"snapshot":${JSON.stringify(room.snapshot)},"games":`;
  yield* list(
    room.games,
    ({ number }) => number,
    lastGame,
    (after) => store.exportGames(code, after, lastGame),
  );
  yield '}';
}

/** A whole backup, in pieces of about a page. Play can go on meanwhile. */
export async function* backupText(store: Store): AsyncGenerator<string> {
  const header = JSON.stringify({ parlourBackup: BACKUP_VERSION });
  const hash = createHash('sha256').update(header);
  yield `${header}\n`;

  let rooms = 0;
  let codes = await store.roomCodes('');
  while (codes.length > 0) {
    for (const code of codes) {
      const room = await store.exportRoom(code);
      if (!room) continue;
      for await (const text of roomLine(store, room)) {
        hash.update(text);
        yield text;
      }
      yield '\n';
      rooms++;
    }
    codes = await store.roomCodes(codes.at(-1) ?? '');
  }
  yield `${JSON.stringify({ rooms, sha256: hash.digest('hex') })}\n`;
}
