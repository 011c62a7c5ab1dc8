import { fitInto, WHOLE_BOARD, type Box, type Point } from './layout';

/** A CSS transform from the pane's top left: scale first, then shift, in pixels. */
export interface Camera {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

export interface Pane {
  readonly width: number;
  readonly height: number;
}

const MOST_ZOOM = 5;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Puts a point of the unzoomed pane at a pixel, as nearly as it can without leaving the board. */
function aim({ width, height }: Pane, zoom: number, point: Point, at: Point): Camera {
  const scale = clamp(zoom, 1, MOST_ZOOM);
  const { unit } = fitInto(width, height);
  const shift = (axis: 0 | 1, pane: number, board: number): number => {
    const centred = (pane - pane * scale) / 2;
    const slack = Math.max(0, (board * unit * scale - pane) / 2);
    return clamp(at[axis] - point[axis] * scale, centred - slack, centred + slack);
  };
  return { scale, x: shift(0, width, WHOLE_BOARD.width), y: shift(1, height, WHOLE_BOARD.height) };
}

/** As close as will show all of a box of the drawing. */
export function framing(pane: Pane, box: Box): Camera {
  const { unit, origin } = fitInto(pane.width, pane.height);
  const middle: Point = [
    origin[0] + (box.left + box.width / 2) * unit,
    origin[1] + (box.top + box.height / 2) * unit,
  ];
  const zoom = Math.min(pane.width / box.width, pane.height / box.height) / unit;
  return aim(pane, zoom, middle, [pane.width / 2, pane.height / 2]);
}

/** What was under the pixel `from` goes to the pixel `to`, magnified by `factor`. */
export function dragged(
  pane: Pane,
  { scale, x, y }: Camera,
  from: Point,
  to: Point,
  factor: number,
): Camera {
  return aim(pane, scale * factor, [(from[0] - x) / scale, (from[1] - y) / scale], to);
}
