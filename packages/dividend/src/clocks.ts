import type { Clock, Expiry } from '@parlour/engine';
import type { DividendSettings, Move, Session } from './session';
import type { DividendShape } from './shape';

const LAST_CALL_SECONDS = 5;
const RULING_SECONDS = 60;

export function clocks(session: Session, { seconds }: DividendSettings): Clock[] {
  const { phase, round, turn } = session;
  const listed: Clock[] = [];
  const running = round.challenge === null && phase !== 'writing';
  if (phase === 'last-call') {
    listed.push({ id: `last-call-${round.clockTurn}`, millis: LAST_CALL_SECONDS * 1000, running });
  }
  if ((phase === 'shopping' || phase === 'writing') && round.clockTurn !== null && seconds) {
    listed.push({ id: `decoder-${round.clockTurn}`, millis: Math.round(seconds * 1000), running });
  }
  if (round.challenge) {
    listed.push({ id: `ruling-${turn}`, millis: RULING_SECONDS * 1000, running: true });
  }
  return listed;
}

export function expire(session: Session): Expiry<DividendShape> {
  return { events: [timeUp(session)], pause: false };
}

function timeUp({ phase, round }: Session): Move {
  if (round.challenge) return { type: 'ruled', upheld: false, by: null };
  return phase === 'last-call' ? { type: 'passed', by: 'clock' } : { type: 'time-ran-out' };
}
