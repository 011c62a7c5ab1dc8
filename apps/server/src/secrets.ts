import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';
import type { Chance } from '@parlour/engine';

const SECRET_BYTES = 24;

export const cryptographicChance: Chance = { below: (bound) => randomInt(bound) };

/** 192 bits for the bearer, and the hash that is all that the server keeps. */
export interface Secret {
  readonly secret: string;
  readonly hash: string;
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

function secretOf(bytes: Buffer): Secret {
  const secret = bytes.toString('base64url', 0, SECRET_BYTES);
  return { secret, hash: hashOf(secret) };
}

export function newSecret(): Secret {
  return secretOf(randomBytes(SECRET_BYTES));
}

/** Random without a key. With one, it is the same each time, and unrelated for any other purpose. */
export function secretFor(key: string | null, purpose: string): Secret {
  return key === null ? newSecret() : secretOf(createHmac('sha256', key).update(purpose).digest());
}
