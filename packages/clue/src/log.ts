import type { SeatId } from '@parlour/engine';
import { suspectOf } from './players';
import type { LogEntry, Pieces, Player, SuggestionEntry } from './views';

/** The board after one entry of the log. What did not move keeps its reference. */
export function piecesAfter(
  { tokens, weapons }: Pieces,
  entry: LogEntry,
  players: readonly Player[],
): Pieces {
  if (entry.type === 'suggestion') {
    const [suspect, weapon, room] = entry.cards;
    return {
      tokens: tokens[suspect] === room ? tokens : { ...tokens, [suspect]: room },
      weapons: weapons[weapon] === room ? weapons : { ...weapons, [weapon]: room },
    };
  }
  if (!('to' in entry)) return { tokens, weapons };
  return { tokens: { ...tokens, [suspectOf(players, entry.by)]: entry.to }, weapons };
}

/** For each entry, the player's turn that it belongs to, counted from 1. */
export function turnNumbers(log: readonly LogEntry[]): number[] {
  let turn = 0;
  let current: SeatId | null = null;
  return log.map((entry) => {
    if (!isOutOfTurn(entry) && entry.by !== current) {
      current = entry.by;
      turn += 1;
    }
    return turn;
  });
}

/** Everyone who has shown a card to this suggestion, in order. */
export function showersOf({ shownBy, alsoShownBy = [] }: SuggestionEntry): SeatId[] {
  return shownBy === null ? [] : [shownBy, ...alsoShownBy];
}

/** The index of the first entry after this seat's latest turn, or 0 if it has had none. */
export function afterTurnOf(log: readonly LogEntry[], seat: SeatId): number {
  return log.findLastIndex((entry) => entry.by === seat && !isOutOfTurn(entry)) + 1;
}

function isOutOfTurn(entry: LogEntry): boolean {
  return entry.type === 'timeout' && entry.decision === 'show';
}
