import type { RoomView, View } from '@parlour/protocol';

/** Nothing goes on until the host starts, resumes or chooses the next game. */
export function waitsForHost({ status, paused, whyNotStart }: RoomView): boolean {
  if (status === 'lobby') return !whyNotStart;
  return status === 'finished' || paused;
}

/** Whether a nudge from this viewer would reach someone who holds up the table. */
export function canNudge({ room, me }: View<unknown, object>): boolean {
  if (!me?.can.includes('nudge')) return false;
  return waitsForHost(room) ? !me.host : room.status === 'playing';
}

export function latestNudge({ notices }: RoomView): RoomView['notices'][number] | undefined {
  return notices.findLast(({ type }) => type === 'nudged');
}
