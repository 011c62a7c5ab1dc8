import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PARLOUR_BIN, ServerProcess } from '@parlour/testbed';
import { expect, onTestFinished } from 'vitest';

/** Runs the built command to its end. It is given no database but by its arguments. */
export function parlour(...args: string[]) {
  return parlourWith({}, ...args);
}

export function failure(cause: RegExp, status = 1) {
  return { status, stdout: '', stderr: expect.stringMatching(cause) };
}

export function parlourWith(variables: Record<string, string>, ...args: string[]) {
  const env = {
    ...process.env,
    HOST: '127.0.0.1',
    PORT: '0',
    DATABASE_URL: '',
    PARLOUR_DATA_DIR: scratch(),
    ...variables,
  };
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [PARLOUR_BIN, ...args],
      { env, timeout: 100_000 },
      (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startProcess(env: Record<string, string> = {}, ...flags: string[]) {
  const server = await ServerProcess.start(env, flags);
  onTestFinished(() => server.dispose());
  return server;
}
