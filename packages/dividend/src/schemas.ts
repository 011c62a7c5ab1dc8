import type { Game } from '@parlour/engine';
import { lineSchema, seatIdSchema as seat, secondsSchema } from '@parlour/engine/schemas';
import { z } from 'zod';
import { PACKS } from './boards';
import { CHANNEL_IDS } from './channels';
import { BOARD_SOURCES } from './choices';
import { PASSERS } from './events';
import { LANGUAGES } from './languages';
import { MODES } from './modes';
import { RULINGS } from './rulings';
import { PHASES } from './session';
import type { DividendShape } from './shape';

const channel = z.enum(CHANNEL_IDS);
const channels = z.array(channel);
const count = z.number().int().min(0);
const board = z.object({ id: z.string(), objects: z.array(z.string()) });

const accounts = {
  startingCoins: count,
  droppedCoins: count.describe('Left with dropped rounds, and no longer part of `startingCoins`'),
  purse: count,
  points: count,
  ledger: z.array(
    z.object({
      round: count,
      decoder: seat,
      board: z.string(),
      purchases: channels,
      refunded: channels,
      spent: count,
      target: z.string(),
      guess: z.string().nullable(),
      points: count,
      coinsLeft: count.describe('The purse at the guess, with any later refund of this round'),
      clues: z.record(channel, z.string()),
      writers: z.record(channel, seat),
      hunches: z.record(seat, z.string()).optional().describe('In Futures'),
    }),
  ),
  passes: z
    .array(z.object({ round: count, by: z.enum(PASSERS) }))
    .describe('Who passed, for each row with no guess'),
  cutShort: z
    .object({
      decoder: seat,
      board: z.string(),
      target: z.string(),
      clues: z.record(channel, z.string().nullable()),
    })
    .nullable()
    .describe('The round that the session’s end caught before its guess'),
};

const amount = count.optional().describe('Absent from a game that ended in format 1');

const move = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('dealt'),
    decoder: seat,
    board,
    target: z.string(),
    writers: z.record(channel, seat),
  }),
  z.object({ type: z.literal('sealed'), channel, by: seat, text: z.string() }),
  z.object({ type: z.enum(['reopened', 'challenged']), channel, by: seat }),
  z.object({ type: z.literal('bought'), channel, paid: amount }),
  z.object({ type: z.literal('guessed'), object: z.string(), points: amount }),
  z.object({ type: z.literal('passed'), by: z.enum(PASSERS) }),
  z.object({ type: z.literal('ruled'), upheld: z.boolean(), by: seat.nullable() }),
  z.object({ type: z.enum(['time-ran-out', 'withdrawn']) }),
  z.object({ type: z.literal('lap-opened') }),
  z.object({ type: z.literal('left'), seat }),
  z.object({ type: z.literal('round-dropped'), decoder: seat, coins: count }),
  z.object({ type: z.literal('ended'), unfinished: z.boolean() }),
]);

export const schemas: Game<DividendShape>['schemas'] = {
  settings: z.strictObject({
    tough: z.boolean(),
    seconds: secondsSchema,
    boards: z.enum(BOARD_SOURCES),
    mode: z.enum(MODES),
    pack: z.enum(PACKS),
    language: z.enum(LANGUAGES),
    writingSeconds: z.number().min(10).max(600).nullable(),
  }),
  action: z.discriminatedUnion('type', [
    // Any text is well formed: it is the clue check that finds it empty or too long.
    z.object({ type: z.literal('write'), channel, text: z.string() }),
    z.object({ type: z.literal('draft'), channel, text: z.string() }),
    z.object({ type: z.literal('take'), channel }),
    z.object({ type: z.literal('reopen'), channel }),
    z.object({ type: z.literal('note'), text: lineSchema }),
    z.object({ type: z.literal('buy'), channel }),
    z.object({ type: z.literal('guess'), object: z.string() }),
    z.object({ type: z.literal('pass') }),
    z.object({ type: z.literal('challenge'), channel }),
    z.object({ type: z.literal('rule'), upheld: z.boolean() }),
    z.object({ type: z.literal('withdraw') }),
    z.object({ type: z.literal('next') }),
    z.object({ type: z.literal('close-writing') }),
    z.object({ type: z.literal('hunch'), object: z.string() }),
  ]),
  table: z.object({
    turn: z.number(),
    phase: z.enum(PHASES),
    round: count,
    rounds: count,
    decoder: seat,
    board,
    sealed: count,
    writing: z
      .array(seat)
      .optional()
      .describe('While a lap of Futures is written: who has a slip unsealed'),
    rewriting: z.boolean().describe('The shop has been open and a slip was taken back'),
    spent: count,
    channels: z.record(
      channel,
      z.object({
        price: count,
        state: z.enum(['closed', 'open', 'removed']),
        clue: z.string().nullable(),
      }),
    ),
    challenge: z.object({ channel, by: seat }).nullable(),
    challengeable: channels,
    rulings: z
      .partialRecord(channel, z.enum(RULINGS))
      .describe('How each clue’s challenge ended, since the round or its reveal opened'),
    deadline: z.number().nullable(),
    rulingDeadline: z.number().nullable().describe('When an open challenge is dismissed'),
    ...accounts,
    sundries: z
      .object({
        drops: z.array(z.object({ round: count, coins: count })),
        purchases: channels,
        refunded: channels,
        spent: count,
      })
      .describe('Leavers’ shares by round, and the purchases of a round that has no row yet'),
    score: count.nullable(),
    unfinished: z.boolean(),
  }),
  me: z.discriminatedUnion('role', [
    z.object({ role: z.literal('decoder') }),
    z.object({
      role: z.literal('helper'),
      target: z.string(),
      notes: z.array(z.object({ by: seat, text: z.string() })),
      slips: z.record(channel, z.object({ writer: seat, text: z.string(), sealed: z.boolean() })),
      reopenable: channels,
      rhymes: z.string().describe('Words that rhyme with the target, with spaces between'),
    }),
    z.object({
      role: z.literal('writer'),
      orders: z.array(
        z.object({
          round: count,
          decoder: seat,
          channel,
          target: z.string(),
          text: z.string(),
          sealed: z.boolean(),
          rhymes: z.array(z.string()),
        }),
      ),
    }),
    z.object({
      role: z.literal('author'),
      target: z.string(),
      wrote: z.array(z.object({ channel, text: z.string() })),
    }),
    z.object({ role: z.literal('onlooker'), hunch: z.string().nullable() }),
  ]),
  summary: z.object({
    tough: z.boolean(),
    rounds: count,
    correct: count,
    score: count,
    perRound: z.number().nullable().describe('Score ÷ rounds; null if unfinished'),
  }),
  record: z.object({ ...accounts, score: count, moves: z.array(move) }),
};
