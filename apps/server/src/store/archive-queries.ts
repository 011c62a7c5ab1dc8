import type { PrismaClient } from './generated/client';
import type { Store } from './store';

const CODES_A_PAGE = 500;
const WHOLE_ROOM = { maxWait: 60_000, timeout: 300_000 };
const ENTRY = { seq: true, format: true, body: true } as const;

function withEpoch<Row extends { endedAt: Date }>(
  row: Row,
): Omit<Row, 'endedAt'> & { endedAt: number } {
  return { ...row, endedAt: row.endedAt.getTime() };
}

/** Finished games, and whole rooms for backups. */
export function archiveQueries(
  prisma: PrismaClient,
): Pick<Store, 'history' | 'finishedGame' | 'roomCodes' | 'exportRoom' | 'importRoom'> {
  return {
    async history(code) {
      const games = await prisma.finishedGame.findMany({
        where: { code },
        omit: { code: true, record: true },
        orderBy: { number: 'asc' },
      });
      return games.map(withEpoch);
    },

    async finishedGame(key) {
      const game = await prisma.finishedGame.findFirst({ where: key, omit: { code: true } });
      return game && withEpoch(game);
    },

    async roomCodes(after) {
      const rooms = await prisma.room.findMany({
        where: { code: { gt: after } },
        select: { code: true },
        orderBy: { code: 'asc' },
        take: CODES_A_PAGE,
      });
      return rooms.map(({ code }) => code);
    },

    exportRoom(code) {
      const where = { code };
      return prisma.$transaction(
        async (transaction) => {
          const room = await transaction.room.findUnique({ where });
          if (!room) return null;
          const { entry, snapshot, finishedGame } = transaction;
          const games = await finishedGame.findMany({
            where,
            omit: { code: true },
            orderBy: { number: 'asc' },
          });
          return {
            code,
            started: room.started,
            createdAt: room.createdAt.getTime(),
            dueAt: room.dueAt?.getTime() ?? null,
            entries: await entry.findMany({ where, select: ENTRY, orderBy: { seq: 'asc' } }),
            snapshot: await snapshot.findUnique({ where, select: ENTRY }),
            games: games.map(withEpoch),
          };
        },
        { ...WHOLE_ROOM, isolationLevel: 'RepeatableRead' },
      );
    },

    importRoom({ code, createdAt, started, dueAt, entries, snapshot, games }, replace) {
      return prisma.$transaction(async (transaction) => {
        if (replace) await transaction.room.deleteMany({ where: { code } });
        const { count } = await transaction.room.createMany({
          data: {
            code,
            started,
            createdAt: new Date(createdAt),
            dueAt: dueAt === null ? null : new Date(dueAt),
          },
          skipDuplicates: true,
        });
        if (count === 0) return false;
        await transaction.entry.createMany({ data: entries.map((entry) => ({ ...entry, code })) });
        if (snapshot) await transaction.snapshot.create({ data: { ...snapshot, code } });
        await transaction.finishedGame.createMany({
          data: games.map((game) => ({ ...game, code, endedAt: new Date(game.endedAt) })),
        });
        return true;
      }, WHOLE_ROOM);
    },
  };
}
