import type { Database } from './database';
import { millisOf } from './epoch';
import { GAME_COLUMNS } from './history-queries';
import type { Excerpt, RoomHead, Store, StoredEntry, StoredGame } from './store';

const CODES_A_PAGE = 500;
const ROWS_A_PAGE = 2000;
const BYTES_A_PAGE = 2 ** 19;
const ONE_INSTANT = {
  maxWait: 60_000,
  timeout: 300_000,
  isolationLevel: 'RepeatableRead',
} as const;

type ExportQueries = Pick<Store, 'roomCodes' | 'exportRoom' | 'exportEntries' | 'exportGames'>;

/**
 * The rows of room $1 after $2 and up to $3, ending with the one that fills the page. The range is
 * closed, since with a LIMIT a planner that has no statistics sorts all the rest for each page.
 */
function page(table: string, columns: string, key: string, text: string): string {
  const bytes = `octet_length(${text})`;
  const next = `SELECT min(${key}) FROM ${table} WHERE room = $1 AND ${key} > $2::int`;
  return `
    SELECT ${columns} FROM (
      SELECT *, sum(${bytes}) OVER (ORDER BY ${key}) - ${bytes} AS bytes_before FROM ${table}
      WHERE room = $1 AND ${key} > $2::int AND ${key} <= least($3::int, (${next}) + ${ROWS_A_PAGE})
    ) AS page
    WHERE bytes_before < ${BYTES_A_PAGE} ORDER BY ${key}`;
}

/** Rooms for a backup, a page at a time, so that none needs much memory or holds up a move. */
export function exportQueries({ prisma, schema }: Database): ExportQueries {
  const entries = page(`${schema}.entries`, 'seq, format, body', 'seq', 'body');
  const games = page(`${schema}.finished_games`, GAME_COLUMNS, 'number', 'record');
  const head = `
    SELECT code, started, ${millisOf('created_at')} AS "createdAt", ${millisOf('due_at')} AS "dueAt",
      (SELECT min(hash) FROM ${schema}.room_keys WHERE room = code) AS "keyHash",
      (SELECT coalesce(max(seq), 0) FROM ${schema}.entries WHERE room = code) AS "lastSeq",
      (SELECT coalesce(max(number), 0) FROM ${schema}.finished_games WHERE room = code) AS "lastGame"
    FROM ${schema}.rooms WHERE code = $1`;

  return {
    async roomCodes(after) {
      const rooms = await prisma.room.findMany({
        where: { code: { gt: after } },
        select: { code: true },
        orderBy: { code: 'asc' },
        take: CODES_A_PAGE,
      });
      return rooms.map(({ code }) => code);
    },

    exportRoom: (code) =>
      prisma.$transaction(async (instant) => {
        type Head = RoomHead & Pick<Excerpt, 'lastSeq' | 'lastGame'>;
        const [room] = await instant.$queryRawUnsafe<Head[]>(head, code);
        if (!room) return null;
        return {
          ...room,
          entries: await instant.$queryRawUnsafe<StoredEntry[]>(entries, code, 0, room.lastSeq),
          snapshot: await instant.snapshot.findUnique({ where: { code }, omit: { code: true } }),
          games: await instant.$queryRawUnsafe<StoredGame[]>(games, code, 0, room.lastGame),
        };
      }, ONE_INSTANT),

    exportEntries: (code, after, last) => prisma.$queryRawUnsafe(entries, code, after, last),
    exportGames: (code, after, last) => prisma.$queryRawUnsafe(games, code, after, last),
  };
}
