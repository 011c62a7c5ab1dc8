import { isRefusal, seededChance, type BotView, type SeatId, type Think } from '@parlour/engine';
import { clueRules } from '../src/game';
import { viewOf as sightOf, type ClueShape, type ClueState } from '../src/state';
import type { ClueSettings } from '../src/views';

/** Far more than bots need to run out of patience. */
const MOST_ACTIONS = 20_000;

export interface Contestant {
  readonly level: string;
  readonly think: Think<ClueShape>;
  readonly standIn?: boolean;
}

export interface Match {
  /** In order of play. Their seats are `s0`, `s1` and so on. */
  readonly contestants: readonly Contestant[];
  readonly seed: number;
  readonly settings?: Partial<ClueSettings>;
  /** Sees each state before its decision is made. */
  readonly watch?: (state: ClueState, view: BotView<ClueShape>) => void;
}

/** Plays one game by the real rules, each bot seeing only its view, and returns the last state. */
export function play({ contestants, seed, settings: chosen, watch }: Match): ClueState {
  const settings = { ...clueRules.defaults, ...chosen };
  const chance = seededChance(seed);
  const seats = contestants.map((contestant, index) => ({
    ...contestant,
    id: `s${index}`,
    character: null,
    // With dice of their own, two tunings meet the same luck, and fewer games tell them apart.
    dice: seededChance(chance.below(2 ** 31)),
  }));
  const setup = { seats, settings, supplies: [], memory: null, turn: 1 };
  let state = clueRules.open(clueRules.setUp(setup, chance));

  for (let actions = 0; state.phase !== 'over'; actions++) {
    if (actions > MOST_ACTIONS) throw new Error(`The game with seed ${seed} does not end.`);
    const [waitingFor] = clueRules.waitingFor(state);
    const seat = seats.find(({ id }) => id === waitingFor);
    if (!seat) throw new Error(`The game with seed ${seed} waits for nobody.`);
    const view = viewOf(state, seat.id, seat, settings);
    watch?.(state, view);
    const action = seat.think(view, chance.below(2 ** 31));
    const actor = { seat: seat.id, host: false };
    const decision = clueRules.decide(state, actor, action, { settings, chance: seat.dice });
    if (isRefusal(decision)) {
      throw new Error(`A ${seat.level} broke a rule with seed ${seed}: ${decision.message}`);
    }
    state = decision.reduce(clueRules.evolve, state);
  }
  return state;
}

export function viewOf(
  state: ClueState,
  seat: SeatId,
  { level, standIn = false }: Omit<Contestant, 'think'>,
  settings: ClueSettings = clueRules.defaults,
): BotView<ClueShape> {
  const can = clueRules.can(state, { seat, host: false }, settings);
  const me = { ...sightOf(state, seat), can };
  return { seat, level, standIn, settings, table: clueRules.table(state, null), me };
}
