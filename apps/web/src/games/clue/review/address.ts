import type { ClueRecord } from '@parlour/clue/rules';
import { useEffect, useState } from 'react';
import { readHash, withFields, writeHash } from '@/kit/device/hash';
import type { Moment } from './case';

const ALL_UP = 'all';
/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const SETTLING_MILLIS = 300;

/** `#step=12&eyes=2` is the second player's view. What does not fit the game is passed over. */
function momentInAddress({ log, players }: ClueRecord): Moment {
  const given = readHash();
  const step = Math.trunc(Number(given.get('step'))) || 0;
  return {
    step: Math.min(Math.max(step, 0), log.length),
    seat: players[Number(given.get('eyes')) - 1]?.seat ?? null,
    allUp: given.get('eyes') === ALL_UP,
  };
}

function hashOf({ step, seat, allUp }: Moment, { players }: ClueRecord): string {
  const eyes = allUp ? ALL_UP : players.findIndex((player) => player.seat === seat) + 1;
  return withFields(location.hash, {
    step: eyes || step > 0 ? String(step) : null,
    eyes: eyes ? String(eyes) : null,
  });
}

/** Where the reader stands, kept in the address so that it outlasts a reload and can be sent. */
export function useMoment(record: ClueRecord): [Moment, (moment: Moment) => void] {
  const [moment, setMoment] = useState(() => momentInAddress(record));

  useEffect(() => {
    const timer = setTimeout(() => writeHash(hashOf(moment, record)), SETTLING_MILLIS);
    return () => clearTimeout(timer);
  }, [moment, record]);

  useEffect(() => {
    const follow = (): void => setMoment(momentInAddress(record));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [record]);

  return [moment, setMoment];
}
