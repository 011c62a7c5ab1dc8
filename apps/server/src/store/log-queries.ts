import type { PrismaClient } from './generated/client';
import { NODE_EXPIRY } from './node-queries';
import { FORMAT, SNAPSHOT_FORMAT, type Append, type Store, type StoredEntry } from './store';

type LogQueries = Pick<
  Store,
  'createRoom' | 'append' | 'snapshots' | 'news' | 'deleteRoom' | 'dueRooms' | 'removeLobbies'
>;

/**
 * Runs a named statement on the driver under Prisma. The two that every move and connection needs
 * go this way, because `$queryRaw` takes nearly three times the driver's CPU and memory.
 */
export type Prepared = (statement: {
  name: string;
  text: string;
  values: string[];
}) => Promise<{ rows: unknown[] }>;

interface NewsRow {
  readonly place: number;
  readonly entries: string | null;
  readonly elsewhere: string | null;
}

// Rows go in by room code, so that two nodes' batches cannot deadlock. The first subquery drops the
// entries of a deleted room, whose foreign key would otherwise fail the whole batch. The second keeps
// a node from leaving a gap in a log that has been put back, by a restore or a failover.
const INSERT_ENTRIES = `
  INSERT INTO entries (room, seq, format, body)
  SELECT code, seq, ${FORMAT}, body FROM batch
  WHERE (SELECT true FROM rooms WHERE rooms.code = batch.code FOR KEY SHARE)
    AND (SELECT true FROM entries WHERE room = batch.code AND entries.seq = batch.seq - 1)
  ORDER BY code
  ON CONFLICT DO NOTHING
  RETURNING room`;

const BATCH = `
  batch AS (
    SELECT * FROM json_to_recordset($1::text::json)
    AS (code text, seq int, body text, marks json, snapshot text, finished json)
  )`;

const WINNERS = `SELECT coalesce(string_agg(room, ' '), '') AS won FROM won`;

const APPEND = `WITH ${BATCH}, won AS (${INSERT_ENTRIES}) ${WINNERS}`;

const APPEND_WITH_EXTRAS = `
  WITH ${BATCH}, won AS (${INSERT_ENTRIES}),
  winners AS (SELECT batch.* FROM batch JOIN won ON won.room = batch.code),
  marked AS (
    UPDATE rooms SET
      started = (marks->>'started')::boolean,
      due_at = to_timestamp((marks->>'dueAt')::float8 / 1000)
    FROM winners WHERE rooms.code = winners.code AND marks IS NOT NULL
  ),
  snapped AS (
    INSERT INTO snapshots (room, seq, format, body)
    SELECT code, seq, ${SNAPSHOT_FORMAT}, snapshot FROM winners WHERE snapshot IS NOT NULL
    ON CONFLICT (room) DO UPDATE
    SET seq = excluded.seq, format = excluded.format, body = excluded.body
  ),
  recorded AS (
    INSERT INTO finished_games
      (room, number, review, game, ended_at, unfinished, format, summary, record)
    SELECT code, number, review, game, to_timestamp("endedAt" / 1000), unfinished, format,
      summary, record
    FROM winners, json_to_record(finished) AS (
      number int, review text, game text, "endedAt" float8, unfinished boolean, format int,
      summary text, record text
    )
    WHERE finished IS NOT NULL
    ON CONFLICT DO NOTHING
  )
  ${WINNERS}`;

const NEWS = `
  SELECT cursor.place::int AS place,
    (
      SELECT json_agg(json_build_object('seq', seq, 'format', format, 'body', body) ORDER BY seq)
      FROM entries WHERE room = cursor.code AND seq > cursor.seq
    )::text AS entries,
    (
      SELECT string_agg(members, ' ') FROM presence JOIN nodes ON nodes.id = presence.node
      WHERE room = cursor.code AND node <> $2 AND seen_at > now() - ${NODE_EXPIRY}
    ) AS elsewhere
  FROM ROWS FROM (json_to_recordset($1::text::json) AS (code text, seq int))
    WITH ORDINALITY AS cursor (code, seq, place)
  WHERE (SELECT true FROM rooms WHERE rooms.code = cursor.code)`;

const REMOVE_LOBBIES = `
  DELETE FROM rooms
  WHERE NOT started AND created_at < to_timestamp($1::float8 / 1000)
    AND NOT EXISTS (SELECT FROM presence WHERE room = code)
  RETURNING code`;

function hasExtras({ marks, snapshot, finished }: Append): boolean {
  return marks !== undefined || snapshot !== undefined || finished !== undefined;
}

/** The SQL above is constant; all that varies travels as a parameter. */
export function logQueries(prisma: PrismaClient, prepared: Prepared): LogQueries {
  return {
    async createRoom(code, createdAt, body) {
      const made = await prisma.$executeRaw`
        WITH made AS (
          INSERT INTO rooms (code, created_at)
          VALUES (${code}, to_timestamp(${createdAt}::float8 / 1000))
          ON CONFLICT DO NOTHING RETURNING code
        )
        INSERT INTO entries (room, seq, format, body)
        SELECT code, 1, ${FORMAT}::smallint, ${body} FROM made`;
      return made === 1;
    },

    async append(batch) {
      const statement = batch.some(hasExtras)
        ? { name: 'append_with_extras', text: APPEND_WITH_EXTRAS }
        : { name: 'append', text: APPEND };
      const { rows } = await prepared({ ...statement, values: [JSON.stringify(batch)] });
      const [row] = rows as { won: string }[];
      const won = new Set(row?.won.split(' '));
      return batch.map(({ code }) => won.has(code));
    },

    async snapshots(codes) {
      const rows = await prisma.snapshot.findMany({ where: { code: { in: [...codes] } } });
      const byCode = new Map(rows.map(({ code, ...snapshot }) => [code, snapshot]));
      return codes.map((code) => byCode.get(code) ?? null);
    },

    async news(cursors, node) {
      const values = [JSON.stringify(cursors), node];
      const { rows } = await prepared({ name: 'news', text: NEWS, values });
      const byPlace = new Map((rows as NewsRow[]).map((row) => [row.place, row]));
      return cursors.map((_, index) => {
        const row = byPlace.get(index + 1);
        if (!row) return null;
        const entries = JSON.parse(row.entries ?? '[]') as StoredEntry[];
        return { entries, elsewhere: row.elsewhere?.split(' ') ?? [] };
      });
    },

    async deleteRoom(code) {
      await prisma.room.deleteMany({ where: { code } });
    },

    async dueRooms(until) {
      const rooms = await prisma.room.findMany({
        where: { dueAt: { lte: new Date(until) } },
        select: { code: true },
      });
      return rooms.map(({ code }) => code);
    },

    async removeLobbies(before) {
      const rooms = await prisma.$queryRawUnsafe<{ code: string }[]>(REMOVE_LOBBIES, before);
      return rooms.map(({ code }) => code);
    },
  };
}
