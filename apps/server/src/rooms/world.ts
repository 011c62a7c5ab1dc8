import type { BotView, Chance } from '@parlour/engine';
import type { Games, MemberId } from '@parlour/room';
import type { FastifyBaseLogger } from 'fastify';
import type { Journal } from '../store/journal';
import type { Time } from '../time';

/** Announced in place of a `seq`. */
export const DELETED = -1;

/** How a room tells the other nodes. Neither call may fail or wait. */
export interface Peers {
  /** The room's log is now at `seq`; 0 asks them to look whatever they have. */
  announce(code: string, seq: number): void;
  /** These members are now connected to this node; null if not even a spectator is. */
  attend(code: string, members: readonly MemberId[] | null): void;
}

export interface Minds {
  /** The bot's action, unchecked, or null if it failed or overran. */
  think(game: string, view: BotView, seed: number): Promise<unknown>;
}

/** All that a room in memory needs from its node. */
export interface World {
  readonly games: Games;
  readonly journal: Journal;
  readonly peers: Peers;
  readonly minds: Minds;
  readonly time: Time;
  readonly chance: Chance;
  readonly log: FastifyBaseLogger;
  readonly startedAt: number;
  /** Set while the node shuts down: people whom it disconnects have not really gone. */
  draining: boolean;
}
