import { byChannel, type Channel } from './channels';
import type { Deal, Slip } from './events';
import type { Dealt, Phase, Round, Session } from './session';

export function withEmptySlips({ decoder, board, target, writers }: Deal): Dealt {
  const slips = byChannel((channel) => ({ writer: writers[channel], text: '', sealed: false }));
  return { decoder, board, target, slips };
}

export function newRound(number: number, firstTurn: number, dealt: Dealt): Round {
  return {
    ...dealt,
    number,
    firstTurn,
    voided: [],
    hunches: {},
    notes: [],
    shopOpened: false,
    rewrites: 0,
    purchases: [],
    paid: {},
    refunded: [],
    challenge: null,
    challenged: [],
    clockTurn: null,
  };
}

export function nextTurn(session: Session, phase: Phase = session.phase): Session {
  return { ...session, turn: session.turn + 1, phase };
}

export function nextRound(session: Session, phase: Phase, dealt: Dealt): Session {
  const next = nextTurn(session, phase);
  return { ...next, round: newRound(session.ledger.length + 1, next.turn, dealt) };
}

export function withRound(session: Session, change: Partial<Round>): Session {
  return { ...session, round: { ...session.round, ...change } };
}

export function withSlip(session: Session, channel: Channel, change: Partial<Slip>): Session {
  const { slips } = session.round;
  return withRound(session, { slips: { ...slips, [channel]: { ...slips[channel], ...change } } });
}
