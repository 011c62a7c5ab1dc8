import { box as clue } from '@/games/clue/box';
import { box as dividend } from '@/games/dividend/box';
import type { Box } from '@/table/screens';

export const BOXES: readonly Box[] = [dividend, clue];
