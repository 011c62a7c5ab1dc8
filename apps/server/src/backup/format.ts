import { z } from 'zod';

// A backup is JSON Lines: a header, one line for each room, and a trailer that vouches for the rest.

export const BACKUP_VERSION = 1;

export const headerSchema = z.object({ parlourBackup: z.number().int() });

export const trailerSchema = z.object({ rooms: z.number().int(), sha256: z.string() });

const storedSchema = z.object({ seq: z.int32(), format: z.int32(), body: z.string() });

export const headSchema = z.object({
  code: z.string(),
  createdAt: z.number(),
  started: z.boolean(),
  dueAt: z.number().nullable(),
  keyHash: z.string().optional(),
});

/** A long line is read in parts, each with only some of these. */
export const partSchema = z.object({
  entries: z.array(storedSchema).default([]),
  snapshot: storedSchema.nullable().default(null),
  games: z
    .array(
      z.object({
        number: z.int32(),
        review: z.string(),
        game: z.string(),
        endedAt: z.number(),
        unfinished: z.boolean(),
        format: z.int32(),
        summary: z.string(),
        record: z.string(),
      }),
    )
    .default([]),
});

export function countRooms(rooms: number): string {
  return rooms === 1 ? '1 room' : `${rooms} rooms`;
}
