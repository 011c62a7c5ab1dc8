import { illegal, type Refusal } from '@parlour/engine';
import { isHostNudged } from './hosting';
import { gameOf, playing, turnOf, type MemberId, type Room } from './room';
import type { Rule } from './rule';
import { isHeldUp } from './waiting';

/** Drafts, notebook marks and chat lines of one member in one game. */
export const RATION = 5000;
/** Nudges closer together than this count as one, so that nobody's phone buzzes without end. */
const NUDGE_GAP_MILLIS = 3000;

const RATION_USED = illegal(
  'ration-used',
  'You have reached the limit on drafts, marks and chat lines for this game.',
);
const CHAT_CLOSED = illegal('chat-closed', 'The chat is closed until the reveal.');

export function whyRationed(room: Room, member: MemberId): Refusal | null {
  return (room.rationsUsed[member] ?? 0) >= RATION ? RATION_USED : null;
}

export const say: Rule<'say'> = {
  who: 'player',
  whyNot(room, member, { games }) {
    const play = playing(room);
    if (play && gameOf(room, games).silent?.(play.state)) return CHAT_CLOSED;
    return whyRationed(room, member);
  },
  decide: (_room, member, { text }) => [
    { type: 'said', by: member, text },
    { type: 'ration-used', member },
  ],
};

export const nudge: Rule<'nudge'> = {
  who: 'player',
  decide(room, member, _action, situation) {
    const { games } = situation;
    const callsHost =
      member !== room.host && !isHostNudged(room, games) && isHeldUp(room, situation);
    const hostTurn = callsHost ? turnOf(room, games) : null;
    const recent = room.nudgedAt !== null && situation.now - room.nudgedAt < NUDGE_GAP_MILLIS;
    if (recent && hostTurn === null) return [];
    return [
      { type: 'nudged', at: situation.now, hostTurn },
      { type: 'noticed', notice: 'nudged', seat: member },
    ];
  },
};
