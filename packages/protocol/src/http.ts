import { cleanText, fitsIn } from '@parlour/engine';
import { seatIdSchema } from '@parlour/engine/schemas';
import { NAME_LENGTH, resultSchema, settingsChangeSchema } from '@parlour/room';
import { z } from 'zod';

const nameSchema = z
  .string()
  .overwrite(cleanText)
  .refine(
    (name) => name !== '' && fitsIn(name, NAME_LENGTH),
    `A name has 1 to ${NAME_LENGTH} characters`,
  );

const KEY_LENGTH = 'A key has 22 to 64 characters';

/** The body of any request that can be repeated safely. */
export const keyedSchema = z.object({
  key: z
    .string()
    .min(22, KEY_LENGTH)
    .max(64, KEY_LENGTH)
    .nullish()
    .describe('A random secret. A repeat with the same key gets the first answer, or `key-spent`'),
});

export const errorSchema = z.object({
  code: z.string(),
  message: z.string(),
  reason: z.string().optional().describe('A finer name for the cause than `code`'),
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
export type ErrorBody = z.infer<typeof errorSchema>;

export const newRoomSchema = keyedSchema.extend({
  game: z.string().max(64),
  name: nameSchema.nullish(),
  settings: settingsChangeSchema.optional(),
});
export type NewRoom = z.input<typeof newRoomSchema>;

export const createdRoomSchema = z.object({
  code: z.string(),
  url: z.string(),
  token: z.string(),
  seat: z.string().nullable(),
});
export type CreatedRoom = z.infer<typeof createdRoomSchema>;

export const newSeatSchema = keyedSchema.extend({ name: nameSchema });
export const seatKeySchema = z.object({ token: z.string(), seat: z.string() });
export type SeatKey = z.infer<typeof seatKeySchema>;

export const newClaimSchema = keyedSchema.extend({ seat: seatIdSchema });
export const claimTicketSchema = z.object({
  claim: z.string(),
  word: z.string(),
  token: z.string(),
});
export type ClaimTicket = z.infer<typeof claimTicketSchema>;

export const linkSchema = z.object({
  url: z.string(),
  /** Who can open it: only the server's own computer, those on its network, or anyone. */
  reach: z.enum(['computer', 'network', 'anyone']),
  /** The same link at the server's other addresses, in case `url` has the wrong one. */
  others: z.array(z.string()),
  /** It may change at any time, as with `--share`. */
  temporary: z.boolean(),
});
export type Link = z.infer<typeof linkSchema>;

/** `secret` is what follows `#move=` in a transfer's link. */
export const arrivalSchema = keyedSchema.extend({ secret: z.string().min(1).max(200) });

export const glanceSchema = z.object({
  game: z.string(),
  names: z.array(z.string()).describe('Of those at the table'),
  waitsForYou: z.boolean().describe('Always false without a member’s token'),
});
export type Glance = z.infer<typeof glanceSchema>;

export const boardsSchema = z.object({
  boards: z.array(z.object({ id: z.string(), objects: z.array(z.string()) })),
});
export type Boards = z.infer<typeof boardsSchema>;

export const boardsQuerySchema = z.object({
  encoding: z.string().optional().describe('Of a text file, in place of a guess: `windows-1250`'),
});

export const uploadedBoardsSchema = boardsSchema.extend({
  notes: z.array(z.string()).describe('Whatever was guessed or left out, in English'),
  noteDetails: z
    .array(z.object({ kind: z.string(), count: z.number(), examples: z.array(z.string()) }))
    .describe('The same notes, one for one, for a screen to put in its own language'),
});
export type UploadedBoards = z.infer<typeof uploadedBoardsSchema>;

/** The game adds its own fields: its `summary` in a list, and its `record` too when asked for alone. */
export const finishedGameSchema = resultSchema.loose();
export type FinishedGame = z.infer<typeof finishedGameSchema>;

export const historySchema = z.object({ games: z.array(finishedGameSchema) });
export type History = z.infer<typeof historySchema>;
