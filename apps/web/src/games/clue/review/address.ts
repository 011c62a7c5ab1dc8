import type { ClueRecord } from '@parlour/clue/rules';
import { useEffect, useState } from 'react';
import type { Moment } from './case';

const ALL_UP = 'all';
/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const SETTLING_MILLIS = 300;

/** `#step=12&eyes=2` is the second player's view. What does not fit the game is passed over. */
function momentIn(hash: string, { log, players }: ClueRecord): Moment {
  const given = new URLSearchParams(hash.slice(1));
  const step = Math.trunc(Number(given.get('step'))) || 0;
  return {
    step: Math.min(Math.max(step, 0), log.length),
    seat: players[Number(given.get('eyes')) - 1]?.seat ?? null,
    allUp: given.get('eyes') === ALL_UP,
  };
}

function hashOf({ step, seat, allUp }: Moment, { players }: ClueRecord): string {
  const eyes = allUp ? ALL_UP : players.findIndex((player) => player.seat === seat) + 1;
  if (eyes) return `#step=${step}&eyes=${eyes}`;
  return step > 0 ? `#step=${step}` : '';
}

/** Where the reader stands, kept in the address so that it outlasts a reload and can be sent. */
export function useMoment(record: ClueRecord): [Moment, (moment: Moment) => void] {
  const [moment, setMoment] = useState(() => momentIn(location.hash, record));
  const hash = hashOf(moment, record);

  useEffect(() => {
    const write = (): void =>
      history.replaceState(history.state, '', location.pathname + location.search + hash);
    const timer = setTimeout(write, SETTLING_MILLIS);
    return () => clearTimeout(timer);
  }, [hash]);

  useEffect(() => {
    const follow = (): void => setMoment(momentIn(location.hash, record));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [record]);

  return [moment, setMoment];
}
