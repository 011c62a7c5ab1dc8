import { archiveQueries } from './archive-queries';
import type { PrismaClient } from './generated/client';
import { logQueries, type Prepared } from './log-queries';
import { nodeQueries } from './node-queries';
import type { Store } from './store';

/** The one store, whichever database is behind the client. */
export function prismaStore(
  prisma: PrismaClient,
  prepared: Prepared,
  closeDatabase: () => Promise<void>,
): Store {
  return {
    ...logQueries(prisma, prepared),
    ...nodeQueries(prisma),
    ...archiveQueries(prisma),
    async ping() {
      // It changes nothing, but a read-only database refuses it.
      await prisma.$executeRaw`DELETE FROM entries WHERE false`;
    },
    async close() {
      await prisma.$disconnect();
      await closeDatabase();
    },
  };
}
