import type { Database } from './database';
import { timeFrom } from './epoch';
import type { Prisma, PrismaClient } from './generated/client';
import type { RoomPart, Store } from './store';

const HOWEVER_LARGE = { maxWait: 60_000, timeout: 24 * 60 * 60_000 };

interface OpenTransaction {
  readonly client: Prisma.TransactionClient;
  commit(): Promise<void>;
  rollBack(): Promise<void>;
}

/** A transaction that outlasts one call: Prisma's last only as long as their callback. */
function begin(prisma: PrismaClient): Promise<OpenTransaction> {
  return new Promise((begun, failed) => {
    const ended: Promise<void> = prisma.$transaction(
      (client) =>
        new Promise<void>((keep, drop) =>
          begun({
            client,
            commit: () => (keep(), ended),
            rollBack: () => (drop(new Error('Rolled back')), ended.catch(() => undefined)),
          }),
        ),
      HOWEVER_LARGE,
    );
    ended.catch(failed);
  });
}

type ImportQueries = Pick<Store, 'importRoom' | 'importPart'> & { abandon(): Promise<void> };

/** Rooms from a backup, a part at a time, each room in one transaction. */
export function importQueries({ prisma, schema }: Database): ImportQueries {
  const insertRoom = `
    INSERT INTO ${schema}.rooms (code, started, created_at, due_at)
    VALUES ($1, $2, ${timeFrom('$3')}, ${timeFrom('$4')}) ON CONFLICT DO NOTHING`;
  const insertKey = `
    INSERT INTO ${schema}.room_keys (hash, room, created_at)
    VALUES ($1, $2, ${timeFrom('$3')}) ON CONFLICT DO NOTHING`;
  const insertEntries = `
    INSERT INTO ${schema}.entries (room, seq, format, body)
    SELECT $1, * FROM json_to_recordset($2::text::json) AS (seq int, format int, body text)`;
  const insertGames = `
    INSERT INTO ${schema}.finished_games
      (room, number, review, game, ended_at, unfinished, format, summary, record)
    SELECT $1, number, review, game, ${timeFrom('"endedAt"')}, unfinished, format, summary, record
    FROM json_to_recordset($2::text::json) AS (
      number int, review text, game text, "endedAt" float8, unfinished boolean, format int,
      summary text, record text
    )`;
  let unfinished: { readonly code: string; readonly transaction: OpenTransaction } | null = null;

  async function abandon(): Promise<void> {
    await unfinished?.transaction.rollBack();
    unfinished = null;
  }

  async function abandonWith(error: unknown): Promise<never> {
    await abandon();
    throw error;
  }

  async function add({ entries, snapshot, games }: RoomPart, more: boolean): Promise<void> {
    if (!unfinished) throw new Error('No room is being imported.');
    const { code, transaction } = unfinished;
    const { client } = transaction;
    if (entries.length > 0)
      await client.$executeRawUnsafe(insertEntries, code, JSON.stringify(entries));
    if (snapshot) await client.snapshot.createMany({ data: { ...snapshot, code } });
    if (games.length > 0) await client.$executeRawUnsafe(insertGames, code, JSON.stringify(games));
    if (more) return;
    unfinished = null;
    await transaction.commit();
  }

  return {
    async importRoom(archive, replace, more = false) {
      const { code, started, createdAt, dueAt, keyHash } = archive;
      unfinished = { code, transaction: await begin(prisma) };
      const { client } = unfinished.transaction;
      try {
        if (replace) await client.room.deleteMany({ where: { code } });
        const made = await client.$executeRawUnsafe(insertRoom, code, started, createdAt, dueAt);
        if (keyHash) await client.$executeRawUnsafe(insertKey, keyHash, code, createdAt);
        await (made === 1 ? add(archive, more) : abandon());
        return made === 1;
      } catch (error) {
        return abandonWith(error);
      }
    },
    importPart: (part, more) => add(part, more).catch(abandonWith),
    abandon,
  };
}
