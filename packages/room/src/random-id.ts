import type { Chance } from '@parlour/engine';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz0123456789';

export function randomId(chance: Chance, length: number, alphabet: string = ALPHABET): string {
  return Array.from({ length }, () => alphabet.charAt(chance.below(alphabet.length))).join('');
}
