import { turnNumbers } from './log';
import { secretsOf, type ClueState } from './state';
import type { ClueRecord, ClueSummary } from './views';

export function summary({ players, winner, envelope, log }: ClueState): ClueSummary {
  return { players, winner, solution: envelope, turns: turnNumbers(log).at(-1) ?? 0 };
}

export function record(state: ClueState): ClueRecord {
  const shown = state.players
    .flatMap(({ seat: to }) =>
      secretsOf(state, to).seen.map(({ entry, from, card }) => ({ entry, from, to, card })),
    )
    .sort((a, b) => a.entry - b.entry);
  return { ...summary(state), hands: state.hands, start: state.start, log: state.log, shown };
}
