/// <reference lib="dom" />
import { readdirSync, readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPGlite } from 'pglite-prisma-adapter';

// Prisma's `migrate` commands need a native engine, so its WebAssembly engine is used as a library.

export const MIGRATIONS = new URL('migrations/', import.meta.url);

export function readSchema(): string {
  return readFileSync(new URL('schema.prisma', import.meta.url), 'utf8');
}

export function migrationNames(): string[] {
  return readdirSync(MIGRATIONS)
    .filter((name) => /^\d/.test(name))
    .sort();
}

const engineFolder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
const wasm = new WebAssembly.Module(readFileSync(join(engineFolder, 'schema_engine_bg.wasm')));
const { exports } = new WebAssembly.Instance(wasm, { './schema_engine_bg.js': glue });
glue.__wbg_set_wasm(exports);
(exports.__wbindgen_start as () => void)();

/** The SQL that would take the migrations to `schema`, or null if they are there already. */
export async function drift(schema: string): Promise<string | null> {
  const database = new PGlite();
  const engine = await glue.SchemaEngine.new(
    { datamodels: [['schema.prisma', schema]] },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
  );
  const { stdout, exitCode } = await engine.diff({
    from: {
      tag: 'migrations',
      baseDir: 'migrations',
      shadowDbInitScript: '',
      lockfile: { path: 'migration_lock.toml', content: 'provider = "postgresql"' },
      migrationDirectories: migrationNames().map((path) => {
        const value = readFileSync(new URL(`${path}/migration.sql`, MIGRATIONS), 'utf8');
        return { path, migrationFile: { path: 'migration.sql', content: { tag: 'ok', value } } };
      }),
    },
    to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await database.close();
  return exitCode === 0 ? null : stdout;
}
