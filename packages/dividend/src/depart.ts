import type { Context, Departure, SeatId } from '@parlour/engine';
import { CHANNEL_IDS, coinsPerPlayer } from './channels';
import { moveOn } from './deal';
import { rulingByDefault } from './decide';
import type { DividendEvent } from './events';
import { evolve } from './evolve';
import { stillWriting } from './futures/writing';
import { LEAST_PLAYERS } from './modes';
import { helpersOf, isBlank, isRevealed, spentIn, type Session } from './session';
import type { DividendShape } from './shape';

function isDecoding(session: Session, seat: SeatId): boolean {
  const { round } = session;
  return round.decoder === seat && !isRevealed(session) && !isBlank(round);
}

/** The rounds that this player has still to decode, the present one among them. */
function roundsLeftTo(session: Session, seat: SeatId): number {
  const toCome = [...session.ahead.map(({ decoder }) => decoder), ...session.queue];
  return toCome.filter((decoder) => decoder === seat).length + Number(isDecoding(session, seat));
}

export function departure(session: Session, seat: SeatId): Departure {
  const dropped = roundsLeftTo(session, seat);
  const roundToPlay = session.ledger.length < session.rounds - dropped;
  if (roundToPlay && session.players.length <= LEAST_PLAYERS[session.mode])
    return 'ends-unfinished';
  if (!roundToPlay && isDecoding(session, seat)) return 'ends';
  return dropped > 0 ? 'drops-round' : 'goes-on';
}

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
  const decoding = isDecoding(before, seat);
  happen({ type: 'left', seat });
  if (round.challenge?.by === seat) happen({ type: 'withdrawn' });
  const dropped = roundsLeftTo(before, seat);
  for (let count = 0; count < dropped; count++) {
    const purse = session.purse + (decoding ? spentIn(session.round) : 0);
    const coins = Math.min(coinsPerPlayer(before.tough), purse);
    happen({ type: 'round-dropped', decoder: seat, coins });
  }

  if (departure(before, seat) === 'ends-unfinished') {
    happen({ type: 'ended', unfinished: true });
  } else if (decoding || session.players.length === 0) {
    happen(moveOn(session, chance));
  } else if (session.mode === 'futures') {
    const {
      phase,
      round: { challenge },
    } = session;
    if (challenge) rulingByDefault(session, challenge.by).forEach(happen);
    if (phase === 'writing' && stillWriting(session).length === 0) happen({ type: 'round-opened' });
  } else if (session.phase === 'writing') {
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
