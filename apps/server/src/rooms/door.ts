import { memberWithToken, readCode, receiptFor } from '@parlour/room';
import { RoomNotFound } from '../errors';
import type { GuessLimit } from '../limits';
import { hashOf } from '../secrets';
import type { Time } from '../time';
import type { Pass } from './audience';
import type { Directory } from './directory';
import type { LiveRoom } from './live-room';

export class TooManyGuesses extends Error {}

export interface Visit {
  readonly room: LiveRoom;
  /** Null without a token, or with a wrong one. */
  readonly pass: Pass | null;
}

/** The one way from a typed code and a token to a room, for requests and sockets alike. */
export class Door {
  constructor(
    private readonly directory: Directory,
    private readonly guesses: GuessLimit,
    private readonly time: Time,
  ) {}

  /**
   * An address that has guessed too often gets the same answer for every code, or it could go on
   * guessing. Members and repeats still get in, since a whole party shares one address.
   */
  async enter(typed: string, token: string | null, address: string): Promise<Visit> {
    // Asked again after the look-up, since guesses made together all begin within the limit.
    const isBarred = (): boolean => this.guesses.isSpent(address, this.time.now());
    const code = readCode(typed);
    const wasDeleted = (): boolean => code !== null && this.directory.wasDeleted(code);
    if (isBarred() && token === null && !wasDeleted()) throw new TooManyGuesses();
    try {
      if (code === null) throw new RoomNotFound();
      const room = await this.directory.open(code);
      const tokenHash = token === null ? '' : hashOf(token);
      const member = memberWithToken(room.room, tokenHash);
      if (member !== undefined) return { room, pass: { member, tokenHash } };
      if (!isBarred() || receiptFor(room.room, tokenHash, this.time.now()))
        return { room, pass: null };
    } catch (error) {
      if (!(error instanceof RoomNotFound) || wasDeleted()) throw error;
      const barred = isBarred();
      this.guesses.count(address, this.time.now());
      if (!barred) throw error;
    }
    throw new TooManyGuesses();
  }
}
