import type { Context, SeatId } from '@parlour/engine';
import { CHANNEL_IDS, coinsPerPlayer } from './channels';
import { moveOn } from './deal';
import { evolve } from './evolve';
import {
  helpersOf,
  isRevealed,
  LEAST_PLAYERS,
  spentIn,
  type DividendEvent,
  type Session,
} from './session';
import type { DividendShape } from './shape';

export function depart(
  before: Session,
  seat: SeatId,
  { chance }: Context<DividendShape>,
): DividendEvent[] {
  if (before.phase === 'over' || !before.players.includes(seat)) return [];
  const events: DividendEvent[] = [];
  let session = before;
  const happen = (event: DividendEvent): void => {
    events.push(event);
    session = evolve(session, event);
  };

  const { round } = before;
  const decoding = round.decoder === seat && !isRevealed(before);
  happen({ type: 'left', seat });
  if (round.challenge?.by === seat) happen({ type: 'withdrawn' });
  if (decoding || before.queue.includes(seat)) {
    const purse = before.purse + (decoding ? spentIn(round) : 0);
    const coins = Math.min(coinsPerPlayer(before.tough), purse);
    happen({ type: 'round-dropped', decoder: seat, coins });
  }

  const roundToPlay = session.ledger.length < session.rounds;
  if (roundToPlay && session.players.length < LEAST_PLAYERS) {
    happen({ type: 'ended', unfinished: true });
  } else if (decoding || session.players.length === 0) {
    happen(moveOn(session, chance));
  } else {
    for (const channel of CHANNEL_IDS) {
      const { writer, sealed } = round.slips[channel];
      if (writer === seat && !sealed) happen({ type: 'handed', channel, to: leastBusy(session) });
    }
  }
  return events;
}

function leastBusy(session: Session): SeatId {
  const slipsHeld = (seat: SeatId): number =>
    CHANNEL_IDS.filter((channel) => session.round.slips[channel].writer === seat).length;
  return helpersOf(session).reduce((best, seat) =>
    slipsHeld(seat) < slipsHeld(best) ? seat : best,
  );
}
