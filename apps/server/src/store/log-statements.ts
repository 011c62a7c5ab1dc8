import { timeFrom } from './epoch';
import { IS_ALIVE } from './node-queries';
import { FORMAT, SNAPSHOT_FORMAT } from './store';

// Each statement is constant for a schema; all that varies travels as a parameter.

/** So that reading a long log is many short steps for the main thread. */
const ENTRIES_A_PAGE = 250;

export const createRoom = (schema: string): string => `
  WITH made AS (
    INSERT INTO ${schema}.rooms (code, created_at) VALUES ($1, ${timeFrom('$2')})
    ON CONFLICT DO NOTHING RETURNING code
  )
  INSERT INTO ${schema}.entries (room, seq, format, body) SELECT code, 1, ${FORMAT}, $3 FROM made`;

// The key's row referees repeats that arrive at once. It goes in first, and only for a free code.
export const createKeyedRoom = (schema: string): string => `
  WITH keyed AS (
    INSERT INTO ${schema}.room_keys (hash, room, created_at)
    SELECT $4::text, $1::text, ${timeFrom('$2')}
    WHERE NOT EXISTS (SELECT FROM ${schema}.rooms WHERE code = $1::text)
    ON CONFLICT (hash) DO UPDATE SET room = excluded.room, created_at = excluded.created_at
    WHERE room_keys.created_at < ${timeFrom('$5')}
    RETURNING room, created_at
  ),
  made AS (
    INSERT INTO ${schema}.rooms (code, created_at) SELECT room, created_at FROM keyed RETURNING code
  )
  INSERT INTO ${schema}.entries (room, seq, format, body) SELECT code, 1, ${FORMAT}, $3 FROM made`;

export const roomMadeWith = (schema: string): string => `
  SELECT room AS code FROM ${schema}.room_keys WHERE hash = $1 AND created_at >= ${timeFrom('$2')}`;

export const forgetKeys = (schema: string): string => `
  DELETE FROM ${schema}.room_keys WHERE created_at < ${timeFrom('$1')}`;

// Rows go in by room code, so that two nodes' batches cannot deadlock. The first subquery drops the
// entries of a deleted room, whose foreign key would otherwise fail the whole batch. The second keeps
// a node from leaving a gap in a log that has been put back, by a restore or a failover.
const insertEntries = (schema: string): string => `
  INSERT INTO ${schema}.entries (room, seq, format, body)
  SELECT code, seq, ${FORMAT}, body FROM batch
  WHERE (SELECT true FROM ${schema}.rooms WHERE rooms.code = batch.code FOR KEY SHARE)
    AND (SELECT true FROM ${schema}.entries WHERE room = batch.code AND entries.seq = batch.seq - 1)
  ORDER BY code
  ON CONFLICT DO NOTHING
  RETURNING room`;

const BATCH = `
  batch AS (
    SELECT * FROM json_to_recordset($1::text::json)
    AS (code text, seq int, body text, marks json, snapshot text, finished json)
  )`;

const WINNERS = `SELECT coalesce(string_agg(room, ' '), '') AS won FROM won`;

export const append = (schema: string): string =>
  `WITH ${BATCH}, won AS (${insertEntries(schema)}) ${WINNERS}`;

export const appendWithExtras = (schema: string): string => `
  WITH ${BATCH}, won AS (${insertEntries(schema)}),
  winners AS (SELECT batch.* FROM batch JOIN won ON won.room = batch.code),
  marked AS (
    UPDATE ${schema}.rooms SET
      started = (marks->>'started')::boolean,
      due_at = ${timeFrom(`marks->>'dueAt'`)}
    FROM winners WHERE rooms.code = winners.code AND marks IS NOT NULL
  ),
  snapped AS (
    INSERT INTO ${schema}.snapshots (room, seq, format, body)
    SELECT code, seq, ${SNAPSHOT_FORMAT}, snapshot FROM winners WHERE snapshot IS NOT NULL
    ON CONFLICT (room) DO UPDATE
    SET seq = excluded.seq, format = excluded.format, body = excluded.body
  ),
  recorded AS (
    INSERT INTO ${schema}.finished_games
      (room, number, review, game, ended_at, unfinished, format, summary, record)
    SELECT code, number, review, game, ${timeFrom('"endedAt"')}, unfinished, format,
      summary, record
    FROM winners, json_to_record(finished) AS (
      number int, review text, game text, "endedAt" float8, unfinished boolean, format int,
      summary text, record text
    )
    WHERE finished IS NOT NULL
    ON CONFLICT DO NOTHING
  )
  ${WINNERS}`;

/** The members of `cursor.code` on live nodes other than $2: null if there are no such nodes. */
const elsewhere = (schema: string): string => `
  SELECT string_agg(members, ' ') FROM ${schema}.presence JOIN ${schema}.nodes ON nodes.id = presence.node
  WHERE room = cursor.code AND node <> $2 AND ${IS_ALIVE}`;

const head = (schema: string): string => `
  SELECT max(seq) FROM ${schema}.entries WHERE room = cursor.code`;

export const news = (schema: string): string => `
  SELECT cursor.place::int AS place,
    (
      SELECT json_agg(json_build_object('seq', seq, 'format', format, 'body', body) ORDER BY seq)
      FROM ${schema}.entries
      WHERE room = cursor.code AND seq > cursor.seq AND seq <= cursor.seq + ${ENTRIES_A_PAGE}
    )::text AS entries,
    (${head(schema)}) AS head,
    (${elsewhere(schema)}) AS elsewhere
  FROM ROWS FROM (json_to_recordset($1::text::json) AS (code text, seq int))
    WITH ORDINALITY AS cursor (code, seq, place)
  WHERE (SELECT true FROM ${schema}.rooms WHERE rooms.code = cursor.code)`;

export const survey = (schema: string): string => `
  WITH surveyed AS MATERIALIZED (
    SELECT code, seq, (${head(schema)}) AS head, (${elsewhere(schema)}) IS NOT NULL AS shared
    FROM json_to_recordset($1::text::json) AS cursor (code text, seq int)
  )
  SELECT code, head, shared FROM surveyed WHERE shared OR head IS DISTINCT FROM seq`;

export const removeLobbies = (schema: string): string => `
  DELETE FROM ${schema}.rooms
  WHERE NOT started AND created_at < ${timeFrom('$1')}
    AND NOT EXISTS (SELECT FROM ${schema}.presence WHERE room = code)
    AND code NOT IN (SELECT json_array_elements_text($2::text::json))
  RETURNING code`;

export const dueRooms = (schema: string): string => `
  SELECT code FROM ${schema}.rooms WHERE due_at <= ${timeFrom('$1')}
    AND NOT EXISTS (
      SELECT FROM ${schema}.presence JOIN ${schema}.nodes ON nodes.id = presence.node
      WHERE room = code AND ${IS_ALIVE}
    )`;
