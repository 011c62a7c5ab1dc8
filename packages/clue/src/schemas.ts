import { seatIdSchema as seat, secondsSchema } from '@parlour/engine/schemas';
import { z } from 'zod';
import { CARDS, ROOMS, SUSPECTS, WEAPONS } from './cards';
import { themeSettings } from './theme/schemas';
import {
  ANSWERS,
  ASSISTS,
  MARKS,
  MOVEMENTS,
  PHASES,
  SHOWINGS,
  type ClueAction,
  type ClueMe,
  type ClueRecord,
  type ClueSettings,
  type ClueSummary,
  type ClueTable,
} from './views';

const suspect = z.enum(SUSPECTS);
const weapon = z.enum(WEAPONS);
const room = z.enum(ROOMS);
const card = z.enum(CARDS);
const mark = z.enum(MARKS);
const trio = z.tuple([suspect, weapon, room]);
const place = z.union(
  [room, z.templateLiteral([z.int(), ',', z.int()])],
  'Name a room, or a square as "column,row"',
);
const roll = z.int().min(1).max(6);
const entry = z.int().describe('The suggestion’s index in the log');

const settings: z.ZodType<ClueSettings> = z.strictObject({
  movement: z.enum(MOVEMENTS),
  answers: z.enum(ANSWERS),
  showing: z.enum(SHOWINGS),
  assist: z.enum(ASSISTS),
  assists: z
    .record(seat, z.enum(ASSISTS))
    .refine(
      (assists) => Object.keys(assists).length <= SUSPECTS.length,
      `Name at most ${SUSPECTS.length} seats`,
    ),
  seconds: secondsSchema,
  botSeconds: z.number().min(0).max(5),
  ...themeSettings,
});

const action: z.ZodType<ClueAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('roll') }),
  z.object({ type: z.literal('passage') }),
  z.object({ type: z.literal('move'), to: place }),
  z.object({ type: z.literal('suggest'), suspect, weapon }),
  z.object({ type: z.literal('show'), card }),
  z.object({ type: z.literal('accuse'), suspect, weapon, room }),
  z.object({ type: z.literal('end') }),
  z.object({
    type: z.literal('mark'),
    card,
    column: seat.describe('A seat id, or `envelope`'),
    mark: mark.nullable(),
  }),
]);

const logged = z.object({ by: seat, timedOut: z.literal(true).optional() });
const log = z.array(
  z.discriminatedUnion('type', [
    logged.extend({
      type: z.literal('suggestion'),
      cards: trio,
      passed: z.array(seat),
      shownBy: seat.nullable(),
      alsoShownBy: z.array(seat).optional(),
    }),
    logged.extend({ type: z.literal('accusation'), cards: trio, correct: z.boolean() }),
    logged.extend({ type: z.literal('move'), roll, to: place }),
    logged.extend({ type: z.literal('passage'), to: room }),
    logged.extend({ type: z.literal('walk'), to: room }),
    logged.extend({ type: z.literal('stuck'), roll }),
    logged.extend({ type: z.literal('step-aside'), to: room }),
    logged.extend({ type: z.literal('timeout'), decision: z.enum(['roll', 'show', 'end']) }),
  ]),
);

const players = z
  .array(z.object({ seat, suspect, cards: z.int(), out: z.boolean() }))
  .describe('In order of play');
const pieces = z.object({ tokens: z.record(suspect, place), weapons: z.record(weapon, room) });
const hands = z.record(seat, z.array(card));

const table: z.ZodType<ClueTable> = pieces.extend({
  turn: z.int(),
  phase: z.enum(PHASES),
  current: seat,
  roll: roll.nullable(),
  asking: seat.nullable().describe('Who must show a card'),
  deadline: z.number().nullable(),
  players,
  log,
  winner: seat.nullable(),
  solution: trio.nullable().describe('Set when the game is over'),
  hands: hands.nullable().describe('Set when the game is over'),
});

const me: z.ZodType<ClueMe> = z.object({
  hand: z.array(card),
  destinations: z.array(place),
  showable: z.array(card),
  seen: z.array(z.object({ entry, from: seat, card })),
  shown: z.array(z.object({ entry, to: seat, card })),
  solution: trio.nullable().describe('Set after one’s own wrong accusation'),
  marks: z.partialRecord(card, z.record(z.string(), mark)),
});

const summary = z.object({
  players,
  winner: seat.nullable(),
  solution: trio,
  turns: z.int(),
}) satisfies z.ZodType<ClueSummary>;

const record: z.ZodType<ClueRecord> = summary.extend({
  hands,
  start: pieces,
  log,
  shown: z.array(z.object({ entry, from: seat, to: seat, card })),
});

export const schemas = { settings, action, table, me, summary, record };
