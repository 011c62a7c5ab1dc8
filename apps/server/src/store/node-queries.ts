import type { Database } from './database';
import type { Store } from './store';

export const NODE_EXPIRY_SECONDS = 6;
const EXPIRY = `interval '${NODE_EXPIRY_SECONDS} seconds'`;
/** By the database's clock, so that the nodes' need not agree. That clock too may be set back. */
export const IS_ALIVE = `seen_at BETWEEN now() - ${EXPIRY} AND now() + ${EXPIRY}`;

const heartbeat = (schema: string): string => `
  WITH known AS (SELECT FROM ${schema}.nodes WHERE id = $1),
  beat AS (
    INSERT INTO ${schema}.nodes (id, address, seen_at) VALUES ($1, $2, now())
    ON CONFLICT (id) DO UPDATE SET seen_at = now()
  ),
  buried AS (
    DELETE FROM ${schema}.nodes WHERE id IN (
      SELECT id FROM ${schema}.nodes WHERE id <> $1 AND seen_at < now() - interval '10 minutes'
      FOR UPDATE SKIP LOCKED
    )
  )
  SELECT NOT EXISTS (SELECT FROM known) AS registered,
    (SELECT count(*) FROM ${schema}.nodes WHERE id <> $1 AND ${IS_ALIVE})::int AS peers`;

const setPresence = (schema: string): string => `
  WITH latest AS (SELECT * FROM json_to_recordset($2::json) AS (code text, members text)),
  emptied AS (
    DELETE FROM ${schema}.presence
    WHERE node = $1 AND room IN (SELECT code FROM latest WHERE members IS NULL)
  )
  INSERT INTO ${schema}.presence (room, node, members)
  SELECT code, $1, members FROM latest WHERE members IS NOT NULL
  ON CONFLICT (room, node) DO UPDATE SET members = excluded.members`;

export function nodeQueries({
  prisma,
  schema,
}: Database): Pick<Store, 'succeed' | 'heartbeat' | 'setPresence' | 'clearPresence'> {
  return {
    async succeed(node, address) {
      await prisma.node.deleteMany({ where: { address, id: { not: node } } });
    },

    async heartbeat(node, address) {
      const [row] = await prisma.$queryRawUnsafe<[{ registered: boolean; peers: number }]>(
        heartbeat(schema),
        node,
        address,
      );
      return row;
    },

    async setPresence(node, rooms) {
      const rows = rooms.map(({ code, members }) => ({ code, members: members?.join(' ') }));
      await prisma.$executeRawUnsafe(setPresence(schema), node, JSON.stringify(rows));
    },

    async clearPresence(nodeId) {
      await prisma.presence.deleteMany({ where: { nodeId } });
    },
  };
}
