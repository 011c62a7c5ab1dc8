import { defineConfig } from 'prisma/config';

// Without a path here, the CLI downloads a native engine. `generate` and `validate` never run it.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: 'schema.prisma', migrations: { path: 'migrations' } });
