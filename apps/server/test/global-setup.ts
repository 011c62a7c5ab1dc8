import { PostgresProcess } from '@parlour/testbed';
import type { TestProject } from 'vitest/node';
import { buildServer } from '../../../scripts/steps.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string;
  }
}

/** The worker threads and the command line run from the bundle, and one PostgreSQL serves all. */
export default async function setUp(project: TestProject) {
  const [postgres] = await Promise.all([PostgresProcess.start(), buildServer()]);
  project.provide('postgresUrl', postgres.url);
  return () => postgres.dispose();
}
