import { illegal, isRefusal, type Decision } from '@parlour/engine';
import type { RoomEvent } from './events';
import { memberWithToken, type Receipt, type Room } from './room';

// A request with a key derives its secret from it, so a repeat is known by that secret's hash.

export const KEY_MILLIS = 10 * 60_000;

export const KEY_SPENT = illegal('key-spent', 'That was answered, but no longer holds. Try again.');

/** Whether the secret with this hash opens a seat, or may yet. */
export function isAlive(room: Room, hash: string, now: number): boolean {
  return (
    memberWithToken(room, hash) !== undefined ||
    room.claims.some(({ tokenHash, expiresAt }) => tokenHash === hash && now < expiresAt) ||
    room.transfers.some(({ secretHash, expiresAt }) => secretHash === hash && now < expiresAt)
  );
}

/** A receipt lasts as long as its secret does, or a late repeat would give two seats one token. */
function holds(room: Room, { hash, at }: Receipt, now: number): boolean {
  return now - at <= KEY_MILLIS || isAlive(room, hash, now);
}

export function receiptFor(room: Room, hash: string, now: number): Receipt | undefined {
  return room.receipts.find((receipt) => receipt.hash === hash && holds(room, receipt, now));
}

export function keepReceipt(room: Room, receipt: Receipt): Room {
  const others = room.receipts.filter(
    (other) => other.hash !== receipt.hash && holds(room, other, receipt.at),
  );
  return { ...room, receipts: [...others, receipt] };
}

/** A refusal leaves no receipt, so its key can be used again. */
export function withReceipt(
  decision: Decision<RoomEvent>,
  hash: string,
  at: number,
): Decision<RoomEvent> {
  if (isRefusal(decision)) return decision;
  const made = decision.find((event) => event.type === 'claimed')?.claim;
  const claim = made && { id: made.id, word: made.word };
  return [...decision, { type: 'receipted', receipt: { hash, at, claim } }];
}
