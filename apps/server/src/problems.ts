import type { ErrorBody } from '@parlour/protocol';
import { RoomDamaged, RoomNotFound, Unavailable } from './errors';
import { TooManyGuesses } from './rooms/door';

/** An answer other than success, for a request or a socket's handshake. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.message);
  }
}

/** Where one code has several causes, `cause` tells them apart for a screen's translation. */
export function problem(
  status: number,
  code: string,
  message: string,
  cause?: Pick<ErrorBody, 'reason' | 'params'>,
): Problem {
  return new Problem(status, { code, message, ...cause });
}

export const UNAVAILABLE = problem(
  503,
  'unavailable',
  'The server cannot store anything just now. Try again in a moment.',
);
export const BAD_TOKEN = problem(401, 'bad-token', 'This device no longer holds a place here.');

/** What to tell a client about an error, or null if it is a fault of ours. */
export function problemFor(error: unknown): Problem | null {
  if (error instanceof Problem) return error;
  if (error instanceof Unavailable) return UNAVAILABLE;
  if (error instanceof RoomNotFound)
    return problem(404, 'room-not-found', 'No room has that code.');
  if (error instanceof RoomDamaged) {
    return problem(500, 'room-damaged', 'This room’s stored data is damaged. Make a new room.');
  }
  if (error instanceof TooManyGuesses) {
    return problem(429, 'rate-limited', 'Too many unknown codes. Wait a moment and try again.', {
      reason: 'too-many-guesses',
    });
  }
  return null;
}
