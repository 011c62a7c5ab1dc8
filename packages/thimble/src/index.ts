import type { Game } from '@parlour/engine';
import { seatIdSchema as seat } from '@parlour/engine/schemas';
import { z } from 'zod';
import { rules } from './rules';
import { CUP_COUNTS, type ThimbleShape } from './shape';

export type { ThimbleShape };

const cup = z.int();
const outcome = z.object({ winner: seat.nullable(), thimble: cup });

export const thimble: Game<ThimbleShape> = {
  ...rules,
  schemas: {
    settings: z.strictObject({ cups: z.literal(CUP_COUNTS) }),
    action: z.object({ type: z.literal('lift'), cup }),
    table: z.object({
      turn: z.int(),
      phase: z.enum(['lifting', 'over']),
      deadline: z.null(),
      cups: z.array(cup),
      outcome: outcome.nullable(),
    }),
    me: z.object({ peek: cup }),
    summary: outcome,
    record: z.object({ peeks: z.record(seat, cup) }),
  },
};
