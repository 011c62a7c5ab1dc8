import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Chance } from '@parlour/engine';

export const cryptographicChance: Chance = { below: (bound) => randomInt(bound) };

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** 192 random bits for the bearer, and the hash that is all that the server keeps. */
export function newSecret(): { readonly secret: string; readonly hash: string } {
  const secret = randomBytes(24).toString('base64url');
  return { secret, hash: hashOf(secret) };
}
