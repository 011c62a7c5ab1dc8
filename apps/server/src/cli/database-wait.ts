import type { Store } from '../store/store';
import type { Time } from '../time';

const QUIET_MILLIS = 4000;

/**
 * PostgreSQL keeps a start waiting for as long as someone holds a lock. Gives null if a stop is
 * asked for first: migrating is one transaction, so it can be left at any point.
 */
export async function waitForDatabase(
  opening: Promise<Store>,
  stopping: Promise<void>,
  time: Time,
): Promise<Store | null> {
  const cancel = time.after(QUIET_MILLIS, () =>
    console.error(
      'parlour: Waiting for the database. It is slow to answer, or another session holds a lock on Parlour’s tables.',
    ),
  );
  return Promise.race([opening, stopping.then(() => null)]).finally(cancel);
}
