import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { BASELINE, protocolBreaks } from '@parlour/trials/protocol';
import { expect, test } from 'vitest';
import { systemTime } from '../../src/time';
import { startNode } from '../harness/node';

const EXAMPLE = fileURLToPath(new URL('../../../../examples/play-clue.mjs', import.meta.url));

async function descriptions() {
  const { origin } = await startNode();
  const served = await (await fetch(`${origin}/api/openapi.json`)).json();
  return { served, published: JSON.parse(readFileSync(BASELINE, 'utf8')) };
}

test('nothing that was published has been removed or narrowed', async () => {
  const { published, served } = await descriptions();
  expect(protocolBreaks(published, served)).toEqual([]);
});

test('whatever has been added is in the baseline, to be kept from now on', async () => {
  const { published, served } = await descriptions();
  expect(protocolBreaks(served, published), 'Run npm run protocol:baseline').toEqual([]);
});

test('the example client plays Clue to its end, within the rate limits', async () => {
  const { origin, api } = await startNode({ time: systemTime, flags: { 'rate-limits': 'on' } });

  const { stdout } = await promisify(execFile)(process.execPath, [EXAMPLE, origin], {
    timeout: 100_000,
  });

  const code = /\/r\/(\w+)/.exec(stdout)![1]!;
  const { unfinished, solution } = await api.record(code, 1);
  expect(unfinished).toBe(false);
  expect(stdout).toContain(`The envelope held ${(solution as string[]).join(', ')}.`);
});
