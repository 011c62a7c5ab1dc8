import type { Rules } from '@parlour/engine';
import { clocks, expire } from './clocks';
import { remember, setUp, whyNotStart } from './deal';
import { decide } from './decide';
import { depart } from './depart';
import { evolve, open } from './evolve';
import { can } from './permission';
import { LEAST_PLAYERS } from './session';
import type { DividendShape } from './shape';
import { me, record, summary, table, waitingFor } from './views';

/** The rhymes are handed in, so that a browser can play by these rules without the dictionary. */
export function dividendRules(rhymesOf: (target: string) => string): Rules<DividendShape> {
  return {
    id: 'dividend',
    seats: { least: LEAST_PLAYERS, most: 12 },
    defaults: { tough: false, seconds: 30, boards: 'built-in' },
    liveSettings: ['seconds'],
    actionTypes: { timeless: ['note'], whilePaused: ['note', 'draft'], rationed: ['draft'] },
    whyNotStart,
    setUp,
    open,
    decide,
    evolve,
    clocks,
    expire,
    depart,
    abandon: ({ phase }) => (phase === 'over' ? [] : [{ type: 'ended', unfinished: true }]),
    turn: ({ turn }) => turn,
    status: ({ phase, unfinished }) => {
      if (phase !== 'over') return 'playing';
      return unfinished ? 'unfinished' : 'finished';
    },
    waitingFor,
    silent: ({ phase }) => phase !== 'reveal' && phase !== 'over',
    table,
    me: (session, seat) => me(session, seat, rhymesOf),
    can,
    summary,
    record,
    remember,
  };
}
