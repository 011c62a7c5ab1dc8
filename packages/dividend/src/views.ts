import type { SeatId } from '@parlour/engine';
import { byChannel, CHANNEL_IDS, CHANNELS } from './channels';
import { futuresMe } from './futures/me';
import { stillWriting } from './futures/writing';
import { channelsOpenTo, mayGuessEarly } from './permission';
import { rulingsIn } from './rulings';
import {
  helpersOf,
  isBlank,
  isRevealed,
  judgesOf,
  pointsOf,
  scoreOf,
  shopOf,
  type CutShort,
  type Session,
} from './session';
import type { Accounts, DividendMe, DividendRecord, DividendSummary, DividendTable } from './shape';
import type { Shelf } from './shelf';
import { sundriesIn } from './sundries';

export function table(session: Session, deadline: number | null): DividendTable {
  const { mode, phase, round } = session;
  const shop = shopOf(session);
  return {
    turn: session.turn,
    phase,
    // If the last round is dropped there is no other to take its number.
    round: Math.min(round.number, session.rounds),
    rounds: session.rounds,
    decoder: round.decoder,
    board: round.board,
    sealed: CHANNEL_IDS.filter((channel) => round.slips[channel].sealed).length,
    ...(mode === 'futures' && phase === 'writing' && { writing: stillWriting(session) }),
    rewriting: phase === 'writing' && round.shopOpened,
    spent: shop.spent,
    channels: byChannel((channel) => {
      const { state, clue } = shop.channels[channel];
      return { price: round.paid[channel] ?? CHANNELS[channel].price, state, clue };
    }),
    challenge: round.challenge,
    challengeable: channelsOpenTo(session, 'challenge'),
    rulings: rulingsIn(session.moves),
    deadline: round.challenge ? null : deadline,
    rulingDeadline: round.challenge ? deadline : null,
    ...accounts(session),
    sundries: sundriesIn(session.moves),
    score: phase === 'over' ? scoreOf(session) : null,
    unfinished: session.unfinished,
  };
}

export function me(session: Session, seat: SeatId, shelf: Shelf): DividendMe | null {
  const { round } = session;
  if (!session.players.includes(seat)) return null;
  if (session.mode === 'futures') return futuresMe(session, seat, shelf);
  if (seat === round.decoder) return { role: 'decoder' };
  return {
    role: 'helper',
    target: round.target,
    notes: round.notes,
    slips: round.slips,
    reopenable: channelsOpenTo(session, 'reopen'),
    rhymes: shelf.rhymesOf(round.target, session.language),
  };
}

/** While Classic's helpers write it is all of them: who still holds a slip is a secret. */
export function waitingFor(session: Session): SeatId[] {
  const { mode, phase, round, players } = session;
  if (phase === 'over') return [];
  if (phase === 'writing' && !mayGuessEarly(session)) {
    return mode === 'futures' ? stillWriting(session) : helpersOf(session);
  }
  if (round.challenge) {
    const { by } = round.challenge;
    const judges = judgesOf(session, by);
    return judges.length > 0 ? judges : [by];
  }
  return players.filter((seat) => seat === round.decoder);
}

export function summary(session: Session): DividendSummary {
  const { tough, ledger, unfinished } = session;
  const score = scoreOf(session);
  return {
    tough,
    rounds: ledger.length,
    correct: ledger.filter((row) => row.points > 0).length,
    score,
    perRound: unfinished ? null : score / ledger.length,
  };
}

export function record(session: Session): DividendRecord {
  return { ...accounts(session), score: scoreOf(session), moves: session.moves };
}

function accounts(session: Session): Accounts {
  return {
    startingCoins: session.startingCoins,
    droppedCoins: session.droppedCoins,
    purse: session.purse,
    points: pointsOf(session),
    ledger: session.ledger,
    passes: session.passes,
    cutShort: cutShort(session),
  };
}

function cutShort(session: Session): CutShort | null {
  if (session.phase !== 'over' || isRevealed(session) || isBlank(session.round)) return null;
  const { decoder, board, target, slips } = session.round;
  const clues = byChannel((channel) => (slips[channel].sealed ? slips[channel].text : null));
  return { decoder, board: board.id, target, clues };
}
