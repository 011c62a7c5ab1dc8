import type { GameShape, Refusal } from '@parlour/engine';
import {
  memberViewSchema,
  refusalSchema,
  roomViewSchema,
  type MemberView,
  type RoomView,
} from '@parlour/room';
import { z } from 'zod';
import { errorSchema } from './http';

/** All that one viewer may see. `room` and `table` are the same for everyone. */
export interface View<Table = GameShape['table'], Me = object> {
  readonly room: RoomView;
  /** Null in the lobby. */
  readonly table: Table | null;
  /** Null for a spectator. */
  readonly me: (MemberView & Partial<Me>) | null;
}

export const viewSchema = z.object({
  room: roomViewSchema,
  table: z
    .looseObject({ turn: z.number(), phase: z.string(), deadline: z.number().nullable() })
    .nullable(),
  me: memberViewSchema.loose().nullable(),
});

export const viewFrameSchema = z.object({
  rev: z.number(),
  view: viewSchema,
  now: z.number().describe('The server’s epoch milliseconds, for drawing clocks'),
});
export interface ViewFrame {
  readonly rev: number;
  readonly view: View;
  readonly now: number;
}

const operationSchema = z.union([
  z.object({ op: z.enum(['add', 'replace']), path: z.string(), value: z.unknown() }),
  z.object({ op: z.literal('remove'), path: z.string() }),
]);
export type Operation = z.infer<typeof operationSchema>;

export const patchFrameSchema = z.object({ rev: z.number(), ops: z.array(operationSchema) });
export type PatchFrame = z.infer<typeof patchFrameSchema>;

export const actFrameSchema = z.object({
  id: z.string().min(1).max(64),
  turn: z.number().int().nullish(),
  action: z.looseObject({ type: z.string() }),
});
export type ActFrame = z.infer<typeof actFrameSchema>;

export const ackSchema = z.union([
  z.object({ ok: z.literal(true) }),
  refusalSchema.extend({ ok: z.literal(false) }),
]);
export type Ack = { readonly ok: true } | ({ readonly ok: false } & Refusal);

/** Why a connection was refused or ended. Only `unavailable` and `rate-limited` pass by themselves. */
export const connectionErrorSchema = errorSchema.extend({
  code: z.enum([
    'bad-token',
    'room-not-found',
    'room-damaged',
    'too-many-sockets',
    'rate-limited',
    'unavailable',
  ]),
});
export type ConnectionError = z.infer<typeof connectionErrorSchema>;

export interface ServerEvents {
  view(frame: ViewFrame): void;
  patch(frame: PatchFrame): void;
  /** A newer socket of the same member has taken this one's place, and it is about to be closed. */
  displaced(why: ConnectionError): void;
}

export interface ClientEvents {
  sync(): void;
  act(frame: ActFrame, acknowledge: (ack: Ack) => void): void;
}
