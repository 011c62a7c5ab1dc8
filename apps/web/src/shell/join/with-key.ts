import { ApiError, newKey } from '@parlour/client';
import { keep, recall } from '@/kit/device/storage';

/** A request that has had no answer yet, or only a refusal. */
export interface Attempt {
  readonly what: string;
  readonly key: string;
}

/**
 * Runs `ask` with a key that is kept under `place` until it succeeds. So asking for the same `what`
 * again, by another tap, in another tab or after a reload, repeats the request and makes nothing new.
 * If what it made has gone since, a tap asks `anew`.
 */
export async function withKey<Answer>(
  place: string,
  what: string,
  ask: (key: string) => Promise<Answer>,
  anew: boolean = true,
): Promise<Answer> {
  const earlier = recall<Attempt>(place);
  const repeating = earlier?.what === what;
  const key = repeating ? earlier.key : newKey();
  keep(place, { what, key } satisfies Attempt);
  try {
    const answer = await ask(key);
    keep(place, null);
    return answer;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'key-spent') throw error;
    keep(place, null);
    if (repeating && anew) return withKey(place, what, ask);
    throw error;
  }
}
