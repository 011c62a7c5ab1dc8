import { machineIn, type Trait } from '@parlour/testbed';
import { scratch } from '../harness/command';

export function machine(...traits: Trait[]) {
  const made = machineIn(scratch());
  for (const trait of traits) made.becomes(trait);
  return made;
}
