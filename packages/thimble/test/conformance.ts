import { pick, type Conformance } from '@parlour/engine';
import type { ThimbleShape } from '../src';

export const conformance: Conformance<ThimbleShape> = {
  moves: ({ cups }) => [0, ...cups].map((cup) => ({ type: 'lift', cup })),

  // Until the end, the thimble and everyone else's peek could be anywhere.
  disguise({ opening, steps }, seat, chance) {
    if (steps.flat().some(({ type }) => type === 'ended')) return { opening, steps };
    const anyCup = () => pick(chance, opening.cups);
    const peeks = Object.entries(opening.peeks).map(([owner, cup]) => [
      owner,
      owner === seat ? cup : anyCup(),
    ]);
    return { opening: { ...opening, thimble: anyCup(), peeks: Object.fromEntries(peeks) }, steps };
  },
};
