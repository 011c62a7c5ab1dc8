import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const web = (path: string): string => fileURLToPath(new URL(`apps/web/${path}`, import.meta.url));

export default defineConfig({
  resolve: { alias: { '@words': web('generated/words'), '@': web('src') } },
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages/*,apps/web}/test/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['{apps/server,prisma}/test/**/*.test.ts'],
          globalSetup: 'apps/server/test/global-setup.ts',
        },
      },
    ],
  },
});
