import type { Database } from './database';
import { exportQueries } from './export-queries';
import { historyQueries } from './history-queries';
import { importQueries } from './import-queries';
import { logQueries } from './log-queries';
import { nodeQueries } from './node-queries';
import { readinessQueries } from './readiness-queries';
import type { Store } from './store';

/** The one store, whichever database is behind the client. */
export function prismaStore(database: Database): Store {
  const { abandon, ...imports } = importQueries(database);
  return {
    ...logQueries(database),
    ...nodeQueries(database),
    ...historyQueries(database),
    ...exportQueries(database),
    ...imports,
    ...readinessQueries(database),
    noticeSchema: async () => ((await database.deliversNotices()) ? database.schema : null),
    async close() {
      await abandon();
      await database.prisma.$disconnect();
      await database.close();
    },
  };
}
