// The peers' game: Clue's turns, hands and log, without its corridors or accusations.
import { CARDS, ROOMS, SUSPECTS, WEAPONS } from '@parlour/clue/rules';
import { pick, seededChance, shuffle, type Chance } from '@parlour/engine';

export const SEATS = 6;
/** How many moves in a hundred end in a room, as in the Clue that Parlour is given to play. */
const INTO_A_ROOM = 40;

export type Action =
  | { readonly type: 'roll' | 'end' }
  | { readonly type: 'move'; readonly to: string }
  | { readonly type: 'suggest'; readonly suspect: string; readonly weapon: string }
  | { readonly type: 'show'; readonly card: string };

export interface Entry {
  type: string;
  by: number;
  place: string;
  roll?: number;
  suspect?: string;
  weapon?: string;
  shownBy?: number;
}

export interface Secrets {
  hand: string[];
  seen: string[];
}

/** Changed in place, as both frameworks expect. */
export interface Game {
  phase: string;
  current: number;
  /** Who must act: the current player, or the one who must show a card. */
  actor: number;
  roll: number;
  places: string[];
  log: Entry[];
  secrets: Secrets[];
}

export function deal(seed: number): Game {
  const chance = seededChance(seed);
  const envelope: string[] = [pick(chance, SUSPECTS), pick(chance, WEAPONS), pick(chance, ROOMS)];
  const deck = shuffle(chance, CARDS).filter((card) => !envelope.includes(card));
  return {
    phase: 'roll',
    current: 0,
    actor: 0,
    roll: 0,
    places: SUSPECTS.map((_, seat) => `${seat},0`),
    log: [],
    secrets: SUSPECTS.map((_, seat) => ({
      hand: deck.filter((_card, index) => index % SEATS === seat),
      seen: [],
    })),
  };
}

function showable(game: Game, seat: number): string[] {
  const asked = game.log[game.log.length - 1];
  const cards = [asked?.suspect, asked?.weapon, asked?.place];
  return game.secrets[seat]?.hand.filter((card) => cards.includes(card)) ?? [];
}

/** Plays an action and says whether it was legal. `record` adds an entry to the log. */
export function play(
  game: Game,
  by: number,
  action: Action,
  die: () => number,
  record: (entry: Entry) => void = (entry) => game.log.push(entry),
): boolean {
  if (by !== game.actor || action.type !== game.phase) return false;
  switch (action.type) {
    case 'roll':
      game.roll = die();
      game.phase = 'move';
      return true;
    case 'move':
      game.places[by] = action.to;
      record({ type: 'move', by, place: action.to, roll: game.roll });
      game.phase = action.to.includes(',') ? 'end' : 'suggest';
      return true;
    case 'suggest': {
      const { suspect, weapon } = action;
      record({ type: 'suggestion', by, place: game.places[by] ?? '', suspect, weapon });
      let asked = (by + 1) % SEATS;
      while (asked !== by && showable(game, asked).length === 0) asked = (asked + 1) % SEATS;
      game.actor = asked;
      game.phase = asked === by ? 'end' : 'show';
      return true;
    }
    case 'show': {
      const suggestion = game.log[game.log.length - 1];
      if (!suggestion || !showable(game, by).includes(action.card)) return false;
      suggestion.shownBy = by;
      game.secrets[game.current]?.seen.push(action.card);
      game.actor = game.current;
      game.phase = 'end';
      return true;
    }
    case 'end':
      game.actor = game.current = (by + 1) % SEATS;
      game.phase = 'roll';
      return true;
  }
}

/** The load generator's own copy of a game, from which it picks legal moves. */
export class Script {
  readonly game: Game;
  private readonly chance: Chance;

  constructor(seed: number) {
    this.game = deal(seed);
    this.chance = seededChance(seed);
  }

  next(): { seat: number; action: Action } {
    const move = { seat: this.game.actor, action: this.choose() };
    play(this.game, move.seat, move.action, () => 1);
    return move;
  }

  private choose(): Action {
    const { game, chance } = this;
    switch (game.phase) {
      case 'move': {
        const square = `${chance.below(24)},${chance.below(25)}`;
        return { type: 'move', to: chance.below(100) < INTO_A_ROOM ? pick(chance, ROOMS) : square };
      }
      case 'suggest':
        return { type: 'suggest', suspect: pick(chance, SUSPECTS), weapon: pick(chance, WEAPONS) };
      case 'show':
        return { type: 'show', card: pick(chance, showable(game, game.actor)) };
      default:
        return { type: game.phase === 'roll' ? 'roll' : 'end' };
    }
  }
}
