import { readFileSync } from 'node:fs';
import { PATHS } from './paths';

export const VERSION = (JSON.parse(readFileSync(PATHS.manifest, 'utf8')) as { version: string })
  .version;
