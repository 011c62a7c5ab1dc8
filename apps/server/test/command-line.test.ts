import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { query } from '@parlour/testbed';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../src/config';
import { VERSION } from '../src/version';
import { failure, parlour, scratch, startProcess } from './harness/command';
import { freshDatabase, startNode } from './harness/node';
import { connect, playUntil, startTable } from './harness/table';

function file(content: string | Uint8Array) {
  const path = join(scratch(), 'file');
  writeFileSync(path, content);
  return path;
}

test('--help and --version answer, and a mistyped command says so', async () => {
  expect((await parlour('--help')).stdout).toMatch(
    /parlour solve FILE.*--data-dir +PARLOUR_DATA_DIR/s,
  );
  expect((await parlour('--version')).stdout).toBe(`${VERSION}\n`);
  expect(await parlour('solve')).toEqual(failure(/needs a FILE/, 2));
  expect(await parlour('--prot', '1')).toEqual(failure(/--prot/, 2));
});

test.each([
  [{ PORT: 'eighty' }, /^PORT \(--port\) must be a number/],
  [{ PUBLIC_URL: 'parlour.example' }, /^PUBLIC_URL .* must look like https/],
  [{ PUBLIC_URL: 'https://parlour.example/games' }, /must have no path/],
  [{ DATABASE_URL: 'mysql://user:hunter2@host/db' }, /^DATABASE_URL (?!.*hunter2)/],
])('the setting %j is refused with its cause', (env, cause) => {
  expect(() => readConfig({}, env)).toThrow(cause);
});

test('a flag wins over its variable', () => {
  expect(readConfig({ port: '1' }, { PORT: '2', HOST: '' })).toMatchObject({ port: 1, host: null });
});

test('boards check prints its notes, and takes an encoding in place of its guess', async () => {
  const path = file(Buffer.from('a,b,c,d,e,caf\xe9', 'latin1'));
  const check = (...flags: string[]) => parlour('boards', 'check', path, ...flags);
  expect(JSON.parse((await check()).stdout).notes).toEqual([
    expect.stringContaining('windows-1252'),
  ]);
  expect(JSON.parse((await check('--encoding', 'cp1251')).stdout)).toMatchObject({
    boards: [{ objects: [...'abcde', 'cafй'] }],
    notes: [],
  });
  expect(await check('--encoding', 'klingon')).toEqual(failure(/no encoding “klingon”/));
});

test('boards check and solve print JSON, or the cause with status 1', async () => {
  const boards = await parlour('boards', 'check', file('ant;bee;cat;dog;eel;fox'));
  expect(JSON.parse(boards.stdout).boards[0].objects).toEqual([
    'ant',
    'bee',
    'cat',
    'dog',
    'eel',
    'fox',
  ]);
  expect(await parlour('boards', 'check', file('a,b,c,d,e,f\na,b'))).toEqual(failure(/Line 2/));
  expect(await parlour('solve', scratch())).toEqual(failure(/it is a folder/));

  const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, cards: 6 }));
  const solved = await parlour('solve', file(JSON.stringify({ players, events: [] })));
  expect(JSON.parse(solved.stdout).deals).toBe(String(324 * 17_153_136));
});

test('solve --why argues in English, from a file that names a card in Spanish', async () => {
  const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, cards: 6 }));
  const events = [{ type: 'has', player: 'Bo', card: 'la cuerda' }];
  const { stdout } = await parlour('solve', file(JSON.stringify({ players, events })), '--why');
  expect(JSON.parse(stdout).why.rope.Cy.lines[0]).toBe('Bo holds the rope.');
});

describe('refusing to start', () => {
  test('on a port or a data folder that is taken, while the first plays on and stops cleanly', async () => {
    const server = await startProcess({ PUBLIC_URL: 'https://parlour.example' });
    expect(await parlour('--port', `${server.port}`)).toEqual(
      failure(/Port \d+ is already in use/),
    );
    expect(await parlour('--data-dir', server.dataDir)).toEqual(
      failure(/Another Parlour is using/),
    );
    expect((await fetch(`${server.origin}/readyz`)).status).toBe(200);
    expect(server.output).toMatch(/▀.*On phones: +https:\/\/parlour.example/s);
    expect(await server.kill('SIGINT')).toBe(0);
  });

  test('on an embedded database of a newer version, touching nothing', async () => {
    const server = await startProcess();
    await server.kill('SIGTERM');
    appendFileSync(join(server.dataDir, 'migrations.txt'), '9999_future\n');
    const listing = () =>
      readdirSync(server.dataDir, { recursive: true }).map((name) => [
        name,
        statSync(join(server.dataDir, name)).mtimeMs,
      ]);
    const before = listing();
    expect(await parlour('--data-dir', server.dataDir)).toEqual(failure(/newer version/));
    expect(listing()).toEqual(before);
  });

  test('on a PostgreSQL database of a newer version, touching nothing', async () => {
    const node = await startNode({ database: await freshDatabase() });
    await node.close();
    await query(node.database, `UPDATE _prisma_migrations SET migration_name = '9999_future'`);
    const rows = () =>
      Promise.all(
        ['nodes', '_prisma_migrations'].map((table) => query(node.database, `TABLE ${table}`)),
      );
    const before = await rows();
    expect(await parlour('--database-url', node.database)).toEqual(failure(/newer version/));
    expect(await rows()).toEqual(before);
  });

  test('on a database that does not exist', async () => {
    const url = `${await freshDatabase()}_missing`;
    expect(await parlour('--database-url', url)).toEqual(
      failure(/Cannot reach the database.*does not exist/),
    );
  });
});

test('backup and restore move rooms from the embedded database to PostgreSQL', async () => {
  const server = await startProcess();
  const finished = await startTable(server, 'dividend');
  await playUntil(finished.players);
  const { code, players, host } = await startTable(server, 'clue');
  await playUntil(players, () => host.view.table.turn > 20, { patience: Infinity });
  await server.kill('SIGTERM');

  const backup = join(scratch(), 'rooms.backup');
  expect((await parlour('backup', backup, '--data-dir', server.dataDir)).stdout).toMatch(/2 rooms/);
  expect(statSync(backup).mode & 0o077).toBe(0);
  const node = await startNode({ database: await freshDatabase() });
  const restore = (path) => parlour('restore', path, '--database-url', node.database);

  const text = readFileSync(backup, 'utf8');
  expect(await restore(file(text.slice(0, text.lastIndexOf('{"rooms"'))))).toEqual(
    failure(/cut short/),
  );
  expect(await restore(file(text.replace('Ann', 'Anne')))).toEqual(failure(/checksum/));
  expect(await restore(file(text.replace('Backup":1', 'Backup":2')))).toEqual(
    failure(/newer version/),
  );
  expect(await restore(file('hello'))).toEqual(failure(/not a Parlour backup/));
  expect(await node.store.roomCodes('')).toEqual([]);

  expect((await restore(backup)).stdout).toMatch(/Restored 2 rooms/);
  const moved = await Promise.all(
    players.map(({ token, seat }) => connect(node.origin, code, token, seat)),
  );
  expect(moved[0].view.table).toEqual(host.view.table);
  await playUntil(moved);
  expect((await restore(backup)).stdout).toMatch(/Restored 0 rooms.*Left 2 rooms/s);
  for (const room of [code, finished.code])
    expect((await node.api.history(room)).games).toHaveLength(1);
});
