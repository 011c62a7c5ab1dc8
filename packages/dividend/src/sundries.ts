import type { SeatId } from '@parlour/engine';
import type { Channel } from './channels';
import type { RecordedMove } from './events';
import { paidFor } from './first-format';

/** What moved the purse besides the purchases of the rounds that reached their reveal. */
export interface Sundries {
  /** Leavers' shares, by the round in which they went. A reveal is part of its round. */
  readonly drops: readonly { readonly round: number; readonly coins: number }[];
  /** These three are of the round that has not reached its reveal, if there is one. */
  readonly purchases: readonly Channel[];
  readonly refunded: readonly Channel[];
  readonly spent: number;
}

/** From the moves alone, which a finished session has in every format. */
export function sundriesIn(moves: readonly RecordedMove[]): Sundries {
  const drops: { round: number; coins: number }[] = [];
  let revealed = 0;
  let round = 1;
  let decoder: SeatId | null = null;
  let challenged: Channel | null = null;
  let bought: { channel: Channel; paid: number; refunded: boolean }[] = [];
  for (const move of moves) {
    switch (move.type) {
      case 'dealt':
      case 'lap-opened':
        round = revealed + 1;
        decoder = move.type === 'dealt' ? move.decoder : null;
        bought = [];
        break;
      case 'bought':
        bought.push({ channel: move.channel, paid: paidFor(move), refunded: false });
        break;
      case 'guessed':
      case 'passed':
        revealed++;
        bought = [];
        break;
      case 'challenged':
        challenged = move.channel;
        break;
      case 'ruled':
        for (const clue of bought) clue.refunded ||= move.upheld && clue.channel === challenged;
        break;
      case 'round-dropped':
        for (const clue of bought) clue.refunded ||= move.decoder === decoder;
        if (move.coins > 0) drops.push({ round, coins: move.coins });
        break;
    }
  }
  return {
    drops,
    purchases: bought.map(({ channel }) => channel),
    refunded: bought.filter(({ refunded }) => refunded).map(({ channel }) => channel),
    spent: bought.reduce((sum, { paid, refunded }) => sum + (refunded ? 0 : paid), 0),
  };
}
