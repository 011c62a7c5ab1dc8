import type { Rules } from '@parlour/engine';
import { DEFAULTS } from './choices';
import { clocks, expire } from './clocks';
import { remember, setUp, whyNotStart } from './deal';
import { decide } from './decide';
import { depart, departure } from './depart';
import { evolve, open } from './evolve';
import { can } from './permission';
import { LEAST_PLAYERS, MOST_PLAYERS } from './modes';
import type { DividendShape } from './shape';
import type { Shelf } from './shelf';
import { me, record, summary, table, waitingFor } from './views';

export function dividendRules(shelf: Shelf): Rules<DividendShape> {
  return {
    id: 'dividend',
    seats: { least: LEAST_PLAYERS[DEFAULTS.mode], most: MOST_PLAYERS },
    leastSeats: ({ mode }) => LEAST_PLAYERS[mode],
    defaults: DEFAULTS,
    liveSettings: ['seconds'],
    actionTypes: {
      timeless: ['note'],
      whilePaused: ['note', 'draft'],
      rationed: ['draft', 'hunch'],
    },
    leaversSeat: 'removed',
    unattendedClocks: 'run',
    whyNotStart: (setup) => whyNotStart(setup, shelf),
    setUp: (setup, chance) => setUp(setup, chance, shelf),
    open,
    decide: (session, actor, action, { chance }) => decide(session, actor, action, chance, shelf),
    evolve,
    clocks,
    expire: (session) => expire(session, shelf),
    depart,
    departure,
    abandon: ({ phase }) => (phase === 'over' ? [] : [{ type: 'ended', unfinished: true }]),
    turn: ({ turn }) => turn,
    freshSince: ({ turn, round }, type) => (type === 'hunch' ? round.firstTurn : turn),
    status: ({ phase, unfinished }) => {
      if (phase !== 'over') return 'playing';
      return unfinished ? 'unfinished' : 'finished';
    },
    waitingFor,
    silent: ({ phase }) => phase !== 'reveal' && phase !== 'over',
    table,
    me: (session, seat) => me(session, seat, shelf),
    can,
    summary,
    record,
    remember,
  };
}
