import { isRefusal, seededChance } from '@parlour/engine';
import { clue, type ClueAction, type ClueSettings, type ClueState, type Tokens } from '../src';

const OPENING = {
  turn: 1,
  players: [
    {
      seat: 'ann',
      suspect: 'scarlet',
      hand: ['scarlet', 'candlestick', 'study', 'hall', 'lounge'],
    },
    {
      seat: 'bo',
      suspect: 'mustard',
      hand: ['mustard', 'white', 'knife', 'dining-room', 'kitchen'],
    },
    { seat: 'cy', suspect: 'white', hand: ['green', 'lead-pipe', 'revolver', 'ballroom'] },
    { seat: 'di', suspect: 'green', hand: ['peacock', 'wrench', 'conservatory', 'billiard-room'] },
  ],
  envelope: ['plum', 'rope', 'library'],
  weapons: {
    candlestick: 'study',
    knife: 'hall',
    'lead-pipe': 'lounge',
    revolver: 'kitchen',
    rope: 'ballroom',
    wrench: 'library',
  },
} as const;

/** Ann, Bo, Cy and Di with a known deal and a loaded die. It was Plum, with the rope, in the Library. */
export class Table {
  state: ClueState;
  readonly settings: ClueSettings;
  private readonly chance = seededChance(1);

  constructor({
    tokens = {},
    ...settings
  }: Partial<ClueSettings> & { tokens?: Partial<Tokens> } = {}) {
    this.settings = { ...clue.defaults, ...settings };
    const state = clue.open({
      ...OPENING,
      answers: this.settings.answers,
      byRooms: this.settings.movement === 'rooms',
    });
    this.state = { ...state, tokens: { ...state.tokens, ...tokens } };
  }

  get view() {
    return clue.table(this.state, null);
  }

  me(seat: string) {
    return clue.me(this.state, seat)!;
  }

  can(seat: string | null) {
    return clue.can(this.state, { seat, host: false }, this.settings);
  }

  refusal(seat: string | null, action: ClueAction) {
    const decision = this.decide(seat, action, 1);
    return isRefusal(decision) ? `${decision.code}: ${decision.reason}` : null;
  }

  act(action: ClueAction, seat = this.state.asking ?? this.state.current, die = 1) {
    const decision = this.decide(seat, action, die);
    if (isRefusal(decision)) throw new Error(decision.message);
    this.state = decision.reduce(clue.evolve, this.state);
    return this;
  }

  roll(die: number) {
    return this.act({ type: 'roll' }, this.state.current, die);
  }

  move(to: Tokens['plum']) {
    return this.act({ type: 'move', to });
  }

  passage() {
    return this.act({ type: 'passage' });
  }

  suggest(suspect: Accusation['suspect'], weapon: Accusation['weapon']) {
    return this.act({ type: 'suggest', suspect, weapon });
  }

  show(card: Extract<ClueAction, { type: 'show' }>['card']) {
    return this.act({ type: 'show', card });
  }

  accuse(suspect: Accusation['suspect'], weapon: Accusation['weapon'], room: Accusation['room']) {
    return this.act({ type: 'accuse', suspect, weapon, room });
  }

  accuseWrongly() {
    return this.accuse('scarlet', 'rope', 'library');
  }

  end() {
    return this.act({ type: 'end' });
  }

  /** A turn of one step along a corridor. */
  stroll() {
    this.roll(1);
    return this.move(this.me(this.state.current).destinations.at(-1)!).end();
  }

  /** The clock runs out once. Returns whether the room should pause. */
  timeOut(people = ['ann', 'bo', 'cy', 'di']) {
    const { events, pause } = clue.expire(
      this.state,
      { settings: this.settings, chance: this.chance },
      people,
    );
    this.state = events.reduce(clue.evolve, this.state);
    return pause;
  }

  private decide(seat: string | null, action: ClueAction, die: number) {
    const context = { settings: this.settings, chance: { below: () => die - 1 } };
    return clue.decide(this.state, { seat, host: seat === null }, action, context);
  }
}

type Accusation = Extract<ClueAction, { type: 'accuse' }>;
