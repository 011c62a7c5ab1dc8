import type { Entry } from './events';
import type { MemberId, Room } from './room';

const COMMAND_IDS_KEPT = 100;

/**
 * 53 bits of an id, from two multiplicative hashes. Kept as text, a table's 600 ids would be most of
 * a room's memory; an id is taken for another about once in 10^14. Snapshots store these numbers.
 */
function fingerprint(id: string): number {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let index = 0; index < id.length; index++) {
    const unit = id.charCodeAt(index);
    high = Math.imul(high ^ unit, 0x9e3779b1);
    low = Math.imul(low ^ unit, 0x85ebca6b);
    high ^= high >>> 15;
    low ^= low >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export function isRepeated(room: Room, member: MemberId, id: string): boolean {
  return room.commandIds[member]?.includes(fingerprint(id)) ?? false;
}

export function rememberCommand(room: Room, command: Entry['command']): Room {
  if (!command || !(command[0] in room.tokenHashes)) return room;
  const [member, id] = command;
  const ids = (room.commandIds[member]?.slice(1 - COMMAND_IDS_KEPT) ?? []).concat(fingerprint(id));
  return { ...room, commandIds: { ...room.commandIds, [member]: ids } };
}
