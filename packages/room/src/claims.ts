import { illegal, pick, type Decision, type SeatId } from '@parlour/engine';
import type { RoomEvent } from './events';
import { randomId } from './random-id';
import { isAlive, receiptFor } from './receipts';
import {
  people,
  playing,
  SEATLESS,
  seatOf,
  type Claim,
  type MemberId,
  type Room,
  type Situation,
} from './room';
import { NO_SUCH_SEAT, PLAYERS_ONLY, type Rule } from './rule';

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

function playersOnline(room: Room, { attendance }: Situation): SeatId[] {
  return people(room)
    .map(({ id }) => id)
    .filter((id) => attendance.online.has(id));
}

/** One player is enough between games. In play it takes two, or the only one who is online. */
function isEnough(room: Room, approvals: readonly SeatId[], situation: Situation): boolean {
  const seated = approvals.filter((seat) => seatOf(room, seat));
  const online = playersOnline(room, situation);
  const unanimous = online.length > 0 && online.every((seat) => seated.includes(seat));
  return unanimous || seated.length >= (playing(room) ? 2 : 1);
}

function letIn({ seat, tokenHash }: Claim): RoomEvent[] {
  return [
    { type: 'token-issued', member: seat, tokenHash },
    { type: 'noticed', notice: 'reclaimed', seat },
  ];
}

export const approveClaim: Rule<'approve-claim'> = {
  who: 'either',
  whyNot(room, member) {
    if (member === SEATLESS && member !== room.host) return PLAYERS_ONLY;
    return room.claims.some(({ seat }) => seat !== member) ? null : NO_CLAIM;
  },
  decide(room, member, action, situation) {
    const { attendance, now } = situation;
    const open = room.claims.find(({ id, expiresAt }) => id === action.claim && now < expiresAt);
    if (!open) return NO_CLAIM;
    if (!action.approved) return [{ type: 'claim-closed', id: open.id }];
    if (attendance.online.has(open.seat)) return SEAT_ONLINE;

    // Anyone in the room can reach a shared screen, so it decides only when no player could.
    if (member === SEATLESS) {
      return !room.play || playersOnline(room, situation).length === 0 ? letIn(open) : PLAYERS_ONLY;
    }
    const isNew = !open.approvals.includes(member);
    if (isEnough(room, isNew ? [...open.approvals, member] : open.approvals, situation))
      return letIn(open);
    return isNew ? [{ type: 'claim-approved', id: open.id, by: member }] : [];
  },
};

/** Null unless this token's claim has this id, and is open or has come to nothing already. */
export function withdrawClaim(
  room: Room,
  id: string,
  tokenHash: string,
  { now }: Situation,
): RoomEvent[] | null {
  const own = room.claims.some((open) => open.id === id && open.tokenHash === tokenHash);
  if (own) return [{ type: 'claim-closed', id }];
  const wasOwn = receiptFor(room, tokenHash, now)?.claim?.id === id;
  return wasOwn && !isAlive(room, tokenHash, now) ? [] : null;
}

/** Closes the claims that have run out or whose seat's owner is back, and lets in one that waits for nobody. */
export function settleClaims(room: Room, situation: Situation): RoomEvent[] {
  const { attendance, now } = situation;
  const lapsed = room.claims.filter(
    ({ seat, expiresAt }) => now >= expiresAt || attendance.online.has(seat),
  );
  const approved = room.claims.find(
    (open) => !lapsed.includes(open) && isEnough(room, open.approvals, situation),
  );
  return [
    ...lapsed.map(({ id }): RoomEvent => ({ type: 'claim-closed', id })),
    ...(approved ? letIn(approved) : []),
  ];
}

export function offerTransfer(
  member: MemberId,
  secretHash: string,
  { now }: Situation,
): Decision<RoomEvent> {
  if (member === SEATLESS) return PLAYERS_ONLY;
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
