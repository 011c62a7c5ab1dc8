import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from '../harness/command';

type Trait = 'windows' | 'hurried' | 'full' | 'read-only' | 'stuck' | 'an-hour-back';

/** A machine for a server to run on, which can change under it. shim.cjs says what each trait does. */
export function machine(...traits: Trait[]) {
  const folder = scratch();
  const shim = fileURLToPath(new URL('shim.cjs', import.meta.url));
  const becomes = (trait: Trait, detail = '') => writeFileSync(join(folder, trait), detail);
  for (const trait of traits) becomes(trait);
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(shim)}`, TRAITS: folder },
    becomes,
    ceasesToBe: (trait: Trait) => rmSync(join(folder, trait)),
    /** The files synced since this was last asked. */
    synced() {
      const paths = readFileSync(join(folder, 'syncs'), 'utf8');
      writeFileSync(join(folder, 'syncs'), '');
      return paths;
    },
  };
}
