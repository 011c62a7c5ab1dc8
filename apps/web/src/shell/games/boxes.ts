import { useReader } from '@/kit/language';
import type { Box, Label } from '@/table/screens';
import { BOXES } from './registry';

export type LabelledBox = Box & Label;

export function useBoxes(): readonly LabelledBox[] {
  const read = useReader();
  return BOXES.map((box) => ({ ...box, ...box.label(read) }));
}

export function useBox(game: string): LabelledBox | undefined {
  return useBoxes().find(({ id }) => id === game);
}
