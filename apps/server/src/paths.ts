import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root package: this file runs from dist/ when built, and from apps/server/src in tests. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'prisma', 'migrations'))) return folder;
  if (dirname(folder) === folder) throw new Error('Parlour’s own files are missing.');
  return findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

export const PATHS = {
  manifest: join(root, 'package.json'),
  migrations: join(root, 'prisma', 'migrations'),
  pages: join(root, 'apps', 'web', 'out'),
  embeddedWorker: join(root, 'dist', 'embedded-worker.js'),
  emptyDatabase: join(root, 'dist', 'empty-database.zip'),
  uploadWorker: join(root, 'dist', 'upload-worker.js'),
  botWorker: join(root, 'dist', 'bot-worker.js'),
} as const;
