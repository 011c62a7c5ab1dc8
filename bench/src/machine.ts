import { arch, availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { query } from '@parlour/testbed';
import { SEATS } from './like-clue';
import type { Options } from './options';

const SPARE_FILES = 200;

export async function describeMachine(postgresUrl: string): Promise<string> {
  const [row] = await query<{ server_version: string }>(postgresUrl, 'SHOW server_version');
  return (
    `${availableParallelism()} cores of ${cpus()[0]?.model.trim()} (${arch()}), ` +
    `${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, Node ${process.versions.node}, ` +
    `PostgreSQL ${row?.server_version.split(' ')[0]} with fsync on. ` +
    `Load average at the start: ${loadavg()[0]?.toFixed(1)}.`
  );
}

/** Node has raised its own limit as far as it may, and so will each server. */
export function whyTooFewFiles({ scenarios, crowd, rooms, spectators }: Options): string | null {
  const { userLimits } = process.report.getReport() as {
    userLimits?: { open_files: { soft: number | string } };
  };
  const limit = userLimits?.open_files.soft;
  const sockets = Math.max(
    rooms * SEATS,
    scenarios.includes('crowd') ? crowd * SEATS : 0,
    scenarios.includes('spectators') ? spectators : 0,
  );
  const needed = sockets + rooms * SEATS + SPARE_FILES;
  if (typeof limit !== 'number' || limit >= needed) return null;
  return `This needs ${needed} open files and may have ${limit}. Raise ulimit -n, or lower --crowd.`;
}
