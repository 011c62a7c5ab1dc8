import { randomUUID } from 'node:crypto';
import type { Database } from './database';
import { FORMAT, type Store } from './store';

/** Small enough to stay in the log's own pages, and enough of them to need new ones. */
const FILLER = Array.from({ length: 16 }, (_, seq) => ({
  seq,
  format: FORMAT,
  body: '.'.repeat(1500),
}));

export function readinessQueries({ prisma, schema }: Database): Pick<Store, 'ping' | 'rehearse'> {
  return {
    async ping() {
      // It changes nothing, but a read-only database refuses it.
      await prisma.$executeRawUnsafe(`DELETE FROM ${schema}.entries WHERE false`);
    },

    async rehearse() {
      const code = randomUUID();
      await prisma.$transaction([
        prisma.room.createMany({ data: { code, createdAt: new Date(0) } }),
        prisma.entry.createMany({ data: FILLER.map((entry) => ({ ...entry, code })) }),
        prisma.room.deleteMany({ where: { code } }),
      ]);
    },
  };
}
