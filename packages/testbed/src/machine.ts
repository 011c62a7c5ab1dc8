import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Trait = 'windows' | 'hurried' | 'full' | 'read-only' | 'stuck' | 'an-hour-back';

/** A machine for a server to run on, which can change under it. shim.cjs says what each trait does. */
export interface Machine {
  readonly env: Readonly<Record<string, string>>;
  becomes(trait: Trait, detail?: string): void;
  ceasesToBe(trait: Trait): void;
  /** The files synced since this was last asked. */
  synced(): string;
}

/** Its traits are kept in `folder`. */
export function machineIn(folder: string): Machine {
  const shim = fileURLToPath(new URL('../shim.cjs', import.meta.url));
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(shim)}`, TRAITS: folder },
    becomes: (trait, detail = '') => writeFileSync(join(folder, trait), detail),
    ceasesToBe: (trait) => rmSync(join(folder, trait)),
    synced() {
      const paths = readFileSync(join(folder, 'syncs'), 'utf8');
      writeFileSync(join(folder, 'syncs'), '');
      return paths;
    },
  };
}
