import { thimble } from '@parlour/thimble';
import { test } from 'vitest';
import { REGISTRY } from '../../src/games/registry';
import { checkConformance } from './suite';

const GAMES = new Set([...REGISTRY.map(({ game }) => game), thimble]);

test.each([...GAMES])('$id keeps the engine’s contract in every way to play', async (game) => {
  const { conformance } = await import(`../../../../packages/${game.id}/test/conformance.ts`);
  checkConformance(game, conformance);
});
