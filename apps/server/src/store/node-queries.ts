import type { PrismaClient } from './generated/client';
import type { Store } from './store';

export const NODE_EXPIRY_SECONDS = 6;
/** By the database's clock, so that the nodes' clocks need not agree. */
export const NODE_EXPIRY = `interval '${NODE_EXPIRY_SECONDS} seconds'`;

const HEARTBEAT = `
  WITH known AS (SELECT FROM nodes WHERE id = $1),
  beat AS (
    INSERT INTO nodes (id, address, seen_at) VALUES ($1, $2, now())
    ON CONFLICT (id) DO UPDATE SET seen_at = now()
  ),
  buried AS (
    DELETE FROM nodes WHERE id IN (
      SELECT id FROM nodes WHERE id <> $1 AND seen_at < now() - interval '10 minutes'
      FOR UPDATE SKIP LOCKED
    )
  )
  SELECT NOT EXISTS (SELECT FROM known) AS registered,
    (SELECT count(*) FROM nodes WHERE id <> $1 AND seen_at > now() - ${NODE_EXPIRY})::int AS peers`;

const SET_PRESENCE = `
  WITH latest AS (SELECT * FROM json_to_recordset($2::json) AS (code text, members text)),
  emptied AS (
    DELETE FROM presence
    WHERE node = $1 AND room IN (SELECT code FROM latest WHERE members = '')
  )
  INSERT INTO presence (room, node, members)
  SELECT code, $1, members FROM latest WHERE members <> ''
  ON CONFLICT (room, node) DO UPDATE SET members = excluded.members`;

export function nodeQueries(
  prisma: PrismaClient,
): Pick<Store, 'succeed' | 'heartbeat' | 'setPresence' | 'clearPresence'> {
  return {
    async succeed(node, address) {
      await prisma.node.deleteMany({ where: { address, id: { not: node } } });
    },

    async heartbeat(node, address) {
      const [row] = await prisma.$queryRawUnsafe<[{ registered: boolean; peers: number }]>(
        HEARTBEAT,
        node,
        address,
      );
      return row;
    },

    async setPresence(node, rooms) {
      const rows = rooms.map(({ code, members }) => ({ code, members: members.join(' ') }));
      await prisma.$executeRawUnsafe(SET_PRESENCE, node, JSON.stringify(rows));
    },

    async clearPresence(nodeId) {
      await prisma.presence.deleteMany({ where: { nodeId } });
    },
  };
}
