import type { ByChannel, Channel } from './channels';
import type { RecordedMove } from './events';

export const RULINGS = ['upheld', 'dismissed', 'unanswered', 'withdrawn'] as const;
export type Ruling = (typeof RULINGS)[number];

/**
 * How each clue's challenge ended, since the round or its reveal opened. It names nobody: an
 * upheld challenge may be its writer's own.
 */
export function rulingsIn(moves: readonly RecordedMove[]): Partial<ByChannel<Ruling>> {
  const opened = moves.findLastIndex(({ type }) =>
    ['dealt', 'lap-opened', 'guessed', 'passed'].includes(type),
  );
  const rulings: Partial<Record<Channel, Ruling>> = {};
  let channel: Channel | null = null;
  for (const move of moves.slice(opened + 1)) {
    if (move.type === 'challenged') channel = move.channel;
    if (channel === null) continue;
    if (move.type === 'withdrawn') rulings[channel] = 'withdrawn';
    if (move.type !== 'ruled') continue;
    if (move.upheld) rulings[channel] = 'upheld';
    else rulings[channel] = move.by === null ? 'unanswered' : 'dismissed';
  }
  return rulings;
}
