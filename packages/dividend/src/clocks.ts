import type { Clock, Expiry } from '@parlour/engine';
import type { DividendSettings } from './choices';
import type { DividendEvent } from './events';
import { closeWriting } from './futures/writing';
import type { Session } from './session';
import type { DividendShape } from './shape';
import type { Shelf } from './shelf';

const LAST_CALL_SECONDS = 5;
const RULING_SECONDS = 60;

export function clocks(session: Session, { seconds, writingSeconds }: DividendSettings): Clock[] {
  const { mode, phase, round, turn } = session;
  const listed: Clock[] = [];
  const running = round.challenge === null && phase !== 'writing';
  if (mode === 'futures' && phase === 'writing' && writingSeconds) {
    listed.push({
      id: `writing-${turn}`,
      millis: Math.round(writingSeconds * 1000),
      running: true,
    });
  }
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

export function expire(session: Session, shelf: Shelf): Expiry<DividendShape> {
  return { events: timeUp(session, shelf), pause: false };
}

function timeUp(session: Session, shelf: Shelf): DividendEvent[] {
  const { phase, round } = session;
  if (round.challenge) return [{ type: 'ruled', upheld: false, by: null }];
  if (phase === 'writing') return closeWriting(session, shelf);
  return [phase === 'last-call' ? { type: 'passed', by: 'clock' } : { type: 'time-ran-out' }];
}
