import { coordinatesOf, FLOOR_PLAN, ROOM_LETTERS } from '@parlour/clue/rules';
import type { Pieces, Place, Square } from '@parlour/clue/rules';
import { expect } from '@playwright/test';
import type { Point, Screen } from './screen';

/** Where things are on the screen. Squares are counted from the chequered floor as it is drawn. */
export async function survey(screen: Screen) {
  const { floor, pieces } = await screen.run(() => {
    const middles = [...document.querySelectorAll<SVGElement>('[data-token], [data-weapon]')].map(
      (piece) => {
        const { x, y, width, height } = piece.getBoundingClientRect();
        return [piece.dataset.token ?? piece.dataset.weapon, [x + width / 2, y + height / 2]];
      },
    );
    return {
      floor: document.querySelector('[data-floor]')!.getBoundingClientRect().toJSON() as DOMRect,
      pieces: Object.fromEntries(middles) as Record<string, Point>,
    };
  });
  const side = floor.width / FLOOR_PLAN[0]!.length;
  return {
    side,
    pixelOf(square: Square): Point {
      const [column, row] = coordinatesOf(square);
      return [floor.x + (column + 0.5) * side, floor.y + (row + 0.5) * side];
    },
    /** The room that a piece is drawn in, or the square that it is drawn in the middle of. */
    placeOf(piece: string): string {
      const [x, y] = pieces[piece]!;
      const exact = [(x - floor.x) / side - 0.5, (y - floor.y) / side - 0.5];
      const [column, row] = exact.map(Math.round) as Point;
      const letter = FLOOR_PLAN[row]?.[column];
      const room = Object.entries(ROOM_LETTERS).find(([, its]) => its === letter)?.[0];
      const centred = exact.every((along) => Math.abs(along - Math.round(along)) < 0.2);
      return room ?? (centred ? `${column},${row}` : exact.map((along) => along.toFixed(1)).join());
    },
  };
}

export async function expectPieces(screen: Screen, { tokens, weapons }: Pieces) {
  const places: Record<string, Place> = { ...tokens, ...weapons };
  const drawn = async () => {
    const { placeOf } = await survey(screen);
    return Object.fromEntries(Object.keys(places).map((piece) => [piece, placeOf(piece)]));
  };
  await expect.poll(drawn, { message: 'where pieces are drawn', intervals: [50] }).toEqual(places);
}

/** Stops a token's next move as it starts, and gives where it is drawn after each of so many steps. */
export async function stepsOf(
  screen: Screen,
  suspect: string,
  steps: number,
  move: () => Promise<unknown>,
) {
  const selector = `[data-token=${suspect}]`;
  await screen.run((selector) => {
    const token = document.querySelector(selector)!;
    new MutationObserver((_, observer) => {
      observer.disconnect();
      for (const walk of token.closest('svg')!.getAnimations()) walk.pause();
    }).observe(token, { attributeFilter: ['data-place'] });
  }, selector);
  await move();
  const walking = (selector: string) =>
    document.querySelector(selector)!.closest('svg')!.getAnimations().length;
  await expect.poll(() => screen.run(walking, selector)).toBe(1);

  const places: string[] = [];
  for (let step = 0; step <= steps; step++) {
    await screen.run(
      async (selector, share) => {
        const walk = document.querySelector(selector)!.closest('svg')!.getAnimations()[0]!;
        walk.currentTime = Number(walk.effect!.getTiming().duration) * share;
        if (share === 1) walk.finish();
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      },
      selector,
      step / steps,
    );
    places.push((await survey(screen)).placeOf(suspect));
  }
  return places;
}
