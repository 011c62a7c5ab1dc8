import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { Entry } from '@parlour/room';
import { PARLOUR_BIN } from '@parlour/testbed';

/** Each room's whole log, by `parlour backup`. */
export async function storedLogs(dataDir: string, databaseUrl = ''): Promise<Map<string, Entry[]>> {
  const file = join(dataDir, 'backup.jsonl');
  const place = ['--data-dir', dataDir, '--database-url', databaseUrl];
  await promisify(execFile)(process.execPath, [PARLOUR_BIN, 'backup', file, ...place]);
  const logs = new Map<string, Entry[]>();
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const { code, entries = [] } = JSON.parse(line) as {
      code?: string;
      entries?: { body: string }[];
    };
    if (code)
      logs.set(
        code,
        entries.map(({ body }) => JSON.parse(body) as Entry),
      );
  }
  return logs;
}
