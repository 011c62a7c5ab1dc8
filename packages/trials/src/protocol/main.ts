import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ROUTES } from '@parlour/protocol';
import { ServerProcess } from '@parlour/testbed';
import { BASELINE, protocolBreaks, type Description } from './baseline';

const { values: flags } = parseArgs({ options: { force: { type: 'boolean' } } });

const server = await ServerProcess.start();
const served = await fetch(server.origin + ROUTES.openapi.url)
  .then((answer) => answer.json() as Promise<Description>)
  .finally(() => server.dispose());

const breaks = protocolBreaks(JSON.parse(readFileSync(BASELINE, 'utf8')) as Description, served);
for (const line of breaks) console.error(line);
if (breaks.length > 0 && !flags.force) {
  console.error('That would break clients, so the baseline stays as it was. --force replaces it.');
  process.exitCode = 1;
} else {
  writeFileSync(BASELINE, `${JSON.stringify(served, null, 1)}\n`);
  console.log('The baseline is now what the server publishes.');
}
