import type { Rules } from '@parlour/engine';
import { expire, plainMove } from './absence';
import { allowedTypes, isPlaying } from './allowed';
import { SUSPECTS } from './cards';
import { open, setUp } from './deal';
import { decide } from './decide';
import { evolve } from './evolve';
import { contendersOf, suspectOf } from './players';
import { record, summary } from './record';
import { viewOf, type ClueShape, type ClueState } from './state';
import { CLASSIC_THEME } from './theme/theme';
import { BOT_LEVELS, type ClueTable } from './views';

/** Long enough for a bot to have chosen its card, so that the time it takes never varies. */
const LEAST_MILLIS_TO_SHOW = 150;

function table(state: ClueState, deadline: number | null): ClueTable {
  const over = state.phase === 'over';
  return {
    turn: state.turn,
    phase: state.phase,
    current: state.current,
    roll: state.roll,
    asking: state.asking,
    deadline,
    players: state.players,
    tokens: state.tokens,
    weapons: state.weapons,
    log: state.log,
    winner: state.winner,
    solution: over ? state.envelope : null,
    hands: over ? state.hands : null,
  };
}

export const clueRules: Rules<ClueShape> = {
  id: 'clue',
  seats: { least: 3, most: SUSPECTS.length },
  defaults: {
    movement: 'exact',
    answers: 'first',
    showing: 'choose',
    assist: 'facts',
    assists: {},
    seconds: null,
    botSeconds: 1.5,
    ...CLASSIC_THEME,
  },
  liveSettings: ['seconds', 'botSeconds'],
  actionTypes: { timeless: ['mark'], whilePaused: ['mark'], rationed: ['mark'] },
  characters: {
    all: SUSPECTS,
    of: (state, seat) => (isPlaying(state, seat) ? suspectOf(state.players, seat) : null),
  },
  leaversSeat: 'played-by-bot',
  unattendedClocks: 'wait',
  bots: {
    levels: BOT_LEVELS,
    substitute: 'sleuth',
    contenders: ({ players }) => contendersOf(players),
    pace({ phase }, { botSeconds }) {
      const exact = phase === 'disprove';
      return {
        millis: Math.max(Math.round(botSeconds * 1000), exact ? LEAST_MILLIS_TO_SHOW : 0),
        exact,
      };
    },
    plainMove: (view, chance) => plainMove(view.table.phase, view.me, chance),
  },

  setUp,
  open,
  decide,
  evolve,

  clocks: ({ phase, turn }, { seconds }) =>
    seconds === null || phase === 'over'
      ? []
      : [{ id: String(turn), millis: Math.round(seconds * 1000), running: true }],
  expire,
  abandon: ({ phase }) => (phase === 'over' ? [] : [{ type: 'finished', winner: null }]),

  turn: (state) => state.turn,
  status({ phase, winner }) {
    if (phase !== 'over') return 'playing';
    return winner === null ? 'unfinished' : 'finished';
  },
  waitingFor: ({ phase, asking, current }) => (phase === 'over' ? [] : [asking ?? current]),

  table,
  me: (state, seat) => (isPlaying(state, seat) ? viewOf(state, seat) : null),
  can: (state, { seat }) => allowedTypes(state, seat),

  summary,
  record,
};
