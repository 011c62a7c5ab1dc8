import { z, type ZodObject, type ZodOptional, type ZodString, type ZodType } from 'zod';
import { viewSchema } from './frames';
import * as http from './http';

export interface Route {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly url: string;
  readonly summary: string;
  /** Whose bearer token it needs. */
  readonly bearer?: 'host' | 'seat' | 'claim' | 'operator';
  /** Its query parameters, each of them optional. */
  readonly query?: ZodObject<Record<string, ZodOptional<ZodString>>>;
  /** A JSON body, or a file's bytes of any content type. */
  readonly body?: ZodType | 'file';
  readonly status: 200 | 201 | 202 | 204;
  /** A JSON answer, or the media type of another kind. */
  readonly answer?: ZodType | string;
}

const ROOM = '/api/rooms/:code';
const okSchema = z.object({ ok: z.literal(true) });

/** Every HTTP route. The server mounts them from here, and publishes them as OpenAPI. */
export const ROUTES = {
  createRoom: {
    method: 'POST',
    url: '/api/rooms',
    summary: 'Make a room. The token is the host’s, who has a seat only if a name is given',
    body: http.newRoomSchema,
    status: 201,
    answer: http.createdRoomSchema,
  },
  view: {
    method: 'GET',
    url: ROOM,
    summary: 'A spectator’s view',
    status: 200,
    answer: viewSchema,
  },
  glance: {
    method: 'GET',
    url: `${ROOM}/glance`,
    summary:
      'A line for a list of known rooms. A room that is gone does not count against joining others',
    status: 200,
    answer: http.glanceSchema,
  },
  deleteRoom: {
    method: 'DELETE',
    url: ROOM,
    summary: 'Delete the room with its history',
    bearer: 'host',
    status: 204,
  },
  link: {
    method: 'GET',
    url: `${ROOM}/link`,
    summary: 'The room’s link as other devices can reach it',
    status: 200,
    answer: http.linkSchema,
  },
  join: {
    method: 'POST',
    url: `${ROOM}/seats`,
    summary: 'Take a seat. 409: game-in-progress, room-locked, room-full or name-taken',
    body: http.newSeatSchema,
    status: 201,
    answer: http.seatKeySchema,
  },
  claim: {
    method: 'POST',
    url: `${ROOM}/claims`,
    summary: 'Ask for an offline seat. The token works once the table approves, within 2 minutes',
    body: http.newClaimSchema,
    status: 202,
    answer: http.claimTicketSchema,
  },
  withdrawClaim: {
    method: 'DELETE',
    url: `${ROOM}/claims/:id`,
    summary: 'Withdraw a claim that is still open',
    bearer: 'claim',
    status: 204,
  },
  transfer: {
    method: 'POST',
    url: `${ROOM}/transfers`,
    summary: 'A one-time link, good for 5 minutes, that moves the seat to another device',
    bearer: 'seat',
    body: http.keyedSchema.nullish(),
    status: 201,
    answer: http.linkSchema,
  },
  arrive: {
    method: 'POST',
    url: `${ROOM}/arrivals`,
    summary: 'Use a transfer’s link. The seat’s old token stops working',
    body: http.arrivalSchema,
    status: 201,
    answer: http.seatKeySchema,
  },
  history: {
    method: 'GET',
    url: `${ROOM}/games`,
    summary: 'The games that are over, numbered from 1',
    status: 200,
    answer: http.historySchema,
  },
  record: {
    method: 'GET',
    url: `${ROOM}/games/:number`,
    summary: 'A game’s record, once it is over',
    status: 200,
    answer: http.finishedGameSchema,
  },
  ledger: {
    method: 'GET',
    url: `${ROOM}/games/:number/ledger.csv`,
    summary: 'A Dividend session’s ledger, once it is over',
    status: 200,
    answer: 'text/csv',
  },
  review: {
    method: 'GET',
    url: '/api/reviews/:id',
    summary: 'A game’s record by its review id, which does not lead to the room',
    status: 200,
    answer: http.finishedGameSchema,
  },
  uploadBoards: {
    method: 'POST',
    url: `${ROOM}/boards`,
    summary: 'Replace the room’s own boards with those in a CSV, text or xlsx file',
    bearer: 'host',
    query: http.boardsQuerySchema,
    body: 'file',
    status: 200,
    answer: http.uploadedBoardsSchema,
  },
  boards: {
    method: 'GET',
    url: `${ROOM}/boards`,
    summary: 'The room’s own boards',
    status: 200,
    answer: http.boardsSchema,
  },
  health: { method: 'GET', url: '/healthz', summary: 'Alive', status: 200, answer: okSchema },
  ready: {
    method: 'GET',
    url: '/readyz',
    summary: 'Able to store a move',
    status: 200,
    answer: okSchema,
  },
  metrics: {
    method: 'GET',
    url: '/metrics',
    summary: 'Prometheus text, for the bearer of PARLOUR_METRICS_TOKEN',
    bearer: 'operator',
    status: 200,
    answer: 'text/plain',
  },
  openapi: {
    method: 'GET',
    url: '/api/openapi.json',
    summary: 'This description',
    status: 200,
    answer: 'application/json',
  },
} as const satisfies Record<string, Route>;
