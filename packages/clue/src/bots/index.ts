import { seededChance, type Think } from '@parlour/engine';
import type { ClueShape } from '../state';
import { master } from './master';
import { act, type Mind } from './mind';
import { novice, sleuth } from './pencil';

const MINDS: ReadonlyMap<string, Mind> = new Map([
  ['novice', novice],
  ['sleuth', sleuth],
  ['master', master],
]);

export const think: Think<ClueShape> = (view, seed) =>
  act(MINDS.get(view.level) ?? sleuth, view, seededChance(seed));
