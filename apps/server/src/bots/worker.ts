import { MINDS } from '../games/minds';
import type { Question } from './pool';

export default function think({ game, view, seed }: Question): unknown {
  return MINDS.get(game)?.(view, seed) ?? null;
}

export function loaded(): void {}
