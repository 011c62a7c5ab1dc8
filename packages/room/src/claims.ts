import { forbidden, illegal, pick, type Decision, type SeatId } from '@parlour/engine';
import type { RoomEvent } from './events';
import { randomId } from './random-id';
import {
  people,
  playing,
  SEATLESS,
  seatOf,
  type MemberId,
  type Room,
  type Situation,
} from './room';
import { NO_SUCH_SEAT, type Rule } from './rule';

const CLAIM_MILLIS = 120_000;
const TRANSFER_MILLIS = 300_000;
const RESTART_GRACE_MILLIS = 60_000;
const CLAIMS_FOR_A_SEAT = 3;

/** Said aloud to tell claims apart. They read the same in English and Spanish. */
const WORDS = (
  'banjo bingo bravo cactus cobra coyote domino flan gondola iguana jaguar karate kayak koala ' +
  'lava llama mango menu motel opera panda papaya piano pizza puma radar safari salsa sofa tango ' +
  'taxi tornado'
).split(' ');

const SEAT_ONLINE = illegal('seat-online', 'Somebody is using that seat right now.');
const NO_CLAIM = illegal('no-claim', 'Nobody is asking for that seat any more.');

export function claim(
  room: Room,
  id: SeatId,
  tokenHash: string,
  { attendance, now, chance }: Situation,
): Decision<RoomEvent> {
  const seat = seatOf(room, id);
  if (!seat) return NO_SUCH_SEAT;
  if (seat.bot !== null) return illegal('seat-is-bot', 'A bot has that seat.');
  if (attendance.online.has(id)) return SEAT_ONLINE;
  const { nodeStartedAt } = attendance;
  if (room.createdAt < nodeStartedAt && now < nodeStartedAt + RESTART_GRACE_MILLIS) {
    return illegal('too-soon', 'The server has just restarted. Try again in a minute.');
  }

  // The oldest gives way, so that stale claims cannot keep the real owner out.
  const crowdedOut = room.claims.filter((open) => open.seat === id).slice(0, 1 - CLAIMS_FOR_A_SEAT);
  const unused = WORDS.filter((word) => !room.claims.some((open) => open.word === word));
  const word = pick(chance, unused.length > 0 ? unused : WORDS);
  const expiresAt = now + CLAIM_MILLIS;
  return [
    ...crowdedOut.map((open): RoomEvent => ({ type: 'claim-closed', id: open.id })),
    {
      type: 'claimed',
      claim: { id: randomId(chance, 8), seat: id, word, tokenHash, expiresAt, approvals: [] },
    },
  ];
}

export const approveClaim: Rule<'approve-claim'> = {
  who: 'player',
  whyNot: (room, member) => (room.claims.some(({ seat }) => seat !== member) ? null : NO_CLAIM),
  decide(room, member, action, { attendance, now }) {
    const open = room.claims.find(({ id, expiresAt }) => id === action.claim && now < expiresAt);
    if (!open) return NO_CLAIM;
    if (!action.approved) return [{ type: 'claim-closed', id: open.id }];
    if (attendance.online.has(open.seat)) return SEAT_ONLINE;

    const online = people(room).filter(({ id }) => attendance.online.has(id));
    const needed = playing(room) ? Math.min(2, online.length) : 1;
    const others = open.approvals.filter((seat) => seat !== member && seatOf(room, seat));
    if (others.length + 1 < needed) {
      return open.approvals.includes(member)
        ? []
        : [{ type: 'claim-approved', id: open.id, by: member }];
    }
    return [
      { type: 'token-issued', member: open.seat, tokenHash: open.tokenHash },
      { type: 'noticed', notice: 'reclaimed', seat: open.seat },
    ];
  },
};

/** Closes the claims that have run out, or whose seat's owner is back. */
export function lapsedClaims(room: Room, { attendance, now }: Situation): RoomEvent[] {
  return room.claims
    .filter(({ seat, expiresAt }) => now >= expiresAt || attendance.online.has(seat))
    .map(({ id }) => ({ type: 'claim-closed', id }));
}

export function offerTransfer(
  member: MemberId,
  secretHash: string,
  { now }: Situation,
): Decision<RoomEvent> {
  if (member === SEATLESS) return forbidden('players-only', 'You have no seat to move.');
  const transfer = { seat: member, secretHash, expiresAt: now + TRANSFER_MILLIS };
  return [{ type: 'transfer-offered', transfer }];
}

export function arrive(
  room: Room,
  secretHash: string,
  tokenHash: string,
  { now }: Situation,
): Decision<RoomEvent> {
  const offer = room.transfers.find((transfer) => transfer.secretHash === secretHash);
  if (!offer || now >= offer.expiresAt) {
    return illegal('link-expired', 'That link has been used, or is over 5 minutes old.');
  }
  return [
    { type: 'token-issued', member: offer.seat, tokenHash },
    { type: 'noticed', notice: 'moved', seat: offer.seat },
  ];
}
