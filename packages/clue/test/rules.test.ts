import { seededChance } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { CARDS, cast, clue, STARTS, type ClueSettings } from '../src';
import { Table } from './table';

function deal(characters: (string | null)[], seed = 1) {
  const seats = characters.map((character, index) => ({ id: `s${index}`, character }));
  const setup = { seats, settings: clue.defaults, supplies: [], memory: null, turn: 7 };
  return clue.open(clue.setUp(setup, seededChance(seed)));
}

describe('setting up', () => {
  test.each([
    [3, [6, 6, 6]],
    [4, [5, 5, 4, 4]],
    [5, [4, 4, 4, 3, 3]],
    [6, [3, 3, 3, 3, 3, 3]],
  ])('%i players are dealt %j cards, in public', (seats, counts) => {
    const { players } = clue.table(deal(Array(seats).fill(null)), null);
    expect(players.map((player) => player.cards)).toEqual(counts);
  });

  test('any card can end up in the envelope', () => {
    const hidden = Array.from(
      { length: 200 },
      (_, seed) => deal([null, null, null], seed).envelope,
    );
    expect(new Set(hidden.flat())).toEqual(new Set(CARDS));
  });

  test('all six tokens stand on their starts and the weapons lie in six rooms', () => {
    const table = clue.table(deal([null, null, null]), null);
    expect(table.tokens).toEqual(STARTS);
    expect(new Set(Object.values(table.weapons)).size).toBe(6);
    expect(table.turn).toBe(7);
  });

  test('those who pick nobody get the free suspects in order', () => {
    const seats = [null, 'plum', 'scarlet', null].map((character, index) => ({
      id: `s${index}`,
      character,
    }));
    expect(cast(seats)).toEqual([
      { seat: 's2', suspect: 'scarlet' },
      { seat: 's0', suspect: 'mustard' },
      { seat: 's3', suspect: 'white' },
      { seat: 's1', suspect: 'plum' },
    ]);
  });

  test('without Miss Scarlet the next in order starts', () => {
    expect(deal(['plum', 'peacock', 'white']).current).toBe('s2');
  });
});

describe('moving', () => {
  test('a corridor move uses the whole roll', () => {
    expect(new Table().roll(2).me('ann').destinations).toEqual(['15,1', '16,2']);
  });

  test('moving up to the roll may stop after any step', () => {
    expect(new Table({ movement: 'up-to' }).roll(2).me('ann').destinations).toEqual([
      '15,1',
      '16,1',
      '16,2',
    ]);
  });

  test('only a destination can be moved to', () => {
    const game = new Table().roll(2);
    expect(game.refusal('ann', { type: 'move', to: '16,1' })).toBe('illegal: out-of-reach');
    expect(game.move('16,2').view).toMatchObject({ phase: 'end', tokens: { scarlet: '16,2' } });
    expect(game.me('ann').destinations).toEqual([]);
  });

  test('entering a room ends the move, whatever is left of the roll', () => {
    const game = new Table({ tokens: { scarlet: '17,6' } }).roll(6).move('lounge');
    expect(game.can('ann')).toEqual(['suggest', 'mark']);
  });

  test('a token outside a door blocks the way in', () => {
    const game = new Table({ tokens: { scarlet: '17,7', plum: '17,6' } }).roll(6);
    expect(game.me('ann').destinations).toContain('dining-room');
    expect(game.me('ann').destinations).not.toContain('lounge');
  });

  test('a player who is walled in stays put, may accuse and may not suggest', () => {
    const game = new Table({ tokens: { scarlet: 'lounge', plum: '17,6' } }).roll(3);
    expect(game.view.log).toEqual([{ type: 'stuck', by: 'ann', roll: 3 }]);
    expect(game.can('ann')).toEqual(['accuse', 'end', 'mark']);
  });

  test('a room cannot be left and entered again in one turn', () => {
    expect(new Table({ tokens: { scarlet: 'hall' } }).roll(3).me('ann').destinations).not.toContain(
      'hall',
    );
  });

  test('a room holds any number of tokens', () => {
    const tokens = { scarlet: '17,6', plum: 'lounge', green: 'lounge' } as const;
    expect(new Table({ tokens }).roll(1).me('ann').destinations).toContain('lounge');
  });

  test.each([
    ['kitchen', 'study'],
    ['study', 'kitchen'],
    ['lounge', 'conservatory'],
    ['conservatory', 'lounge'],
  ] as const)('the passage from the %s leads to a suggestion in the %s', (from, to) => {
    const { view } = new Table({ tokens: { scarlet: from } }).passage();
    expect(view).toMatchObject({ phase: 'suggest', roll: null, tokens: { scarlet: to } });
  });

  test('a passage is taken from a corner room, instead of rolling', () => {
    expect(new Table({ tokens: { scarlet: 'hall' } }).refusal('ann', { type: 'passage' })).toBe(
      'illegal: no-passage',
    );
    expect(
      new Table({ tokens: { scarlet: 'study' } }).roll(1).refusal('ann', { type: 'passage' }),
    ).toBe('illegal: move-first');
  });
});

const annInTheKitchen = (settings: Partial<ClueSettings> = {}) =>
  new Table({ ...settings, tokens: { scarlet: 'study' } }).passage();
const annInTheStudy = (settings: Partial<ClueSettings> = {}) =>
  new Table({ ...settings, tokens: { scarlet: 'kitchen' } }).passage();

describe('suggesting', () => {
  test('whoever enters a room must suggest before ending or accusing', () => {
    expect(annInTheStudy().refusal('ann', { type: 'end' })).toBe('illegal: suggest-first');
    expect(annInTheStudy().can('ann')).not.toContain('accuse');
  });

  test('the named token and weapon move into the room', () => {
    const { tokens, weapons } = annInTheStudy().suggest('plum', 'wrench').view;
    expect([tokens.plum, weapons.wrench, weapons.candlestick]).toEqual(['study', 'study', 'study']);
  });

  test('players may name themselves and their own cards, and then everyone passes', () => {
    const { view } = annInTheStudy().suggest('scarlet', 'candlestick');
    expect(view.phase).toBe('end');
    expect(view.log.at(-1)).toEqual({
      type: 'suggestion',
      by: 'ann',
      cards: ['scarlet', 'candlestick', 'study'],
      passed: ['bo', 'cy', 'di'],
      shownBy: null,
    });
  });

  test('the first who holds a card is asked, even with only one to choose from', () => {
    const game = annInTheStudy().suggest('green', 'wrench');
    expect(game.view).toMatchObject({ phase: 'disprove', asking: 'cy' });
    expect(game.view.log.at(-1)).toMatchObject({ passed: ['bo'], shownBy: null });
    expect(game.me('cy').showable).toEqual(['green']);
    expect(game.me('di').showable).toEqual([]);
  });

  test('the card is shown to the suggester alone, and the question stops there', () => {
    const game = annInTheKitchen().suggest('white', 'wrench').show('kitchen');
    expect(game.view).toMatchObject({ phase: 'end', asking: null });
    expect(game.me('ann').seen).toEqual([{ entry: 1, from: 'bo', card: 'kitchen' }]);
    expect(game.me('bo').shown).toEqual([{ entry: 1, to: 'ann', card: 'kitchen' }]);
    const other = annInTheKitchen().suggest('white', 'wrench').show('white');
    expect([other.view, other.me('cy')]).toEqual([game.view, game.me('cy')]);
  });

  test('only the player asked may show, and only a suggested card of their own', () => {
    const game = annInTheStudy().suggest('green', 'wrench');
    expect(game.refusal('di', { type: 'show', card: 'wrench' })).toBe('forbidden: not-asked');
    expect(game.refusal('di', { type: 'show', card: 'green' })).toBe('forbidden: not-asked');
    expect(game.refusal('cy', { type: 'show', card: 'wrench' })).toBe('illegal: not-showable');
    expect(game.refusal('cy', { type: 'show', card: 'ballroom' })).toBe('illegal: not-showable');
  });

  test('when everyone answers, the question goes round the whole table one at a time', () => {
    const game = annInTheKitchen({ answers: 'everyone' }).suggest('plum', 'wrench');
    const { turn } = game.view;
    expect(game.view.log.at(-1)).toMatchObject({ passed: [] });
    expect(game.show('kitchen').view).toMatchObject({
      phase: 'disprove',
      asking: 'di',
      turn: turn + 1,
    });
    expect(game.show('wrench').view.log.at(-1)).toMatchObject({
      passed: ['cy'],
      shownBy: 'bo',
      alsoShownBy: ['di'],
    });
    expect(game.me('ann').seen.map(({ card }) => card)).toEqual(['kitchen', 'wrench']);
  });

  test('a summoned player may suggest there instead of moving, for one turn', () => {
    const game = annInTheStudy().suggest('mustard', 'rope').show('mustard').end();
    expect(game.can('bo')).toEqual(['roll', 'passage', 'suggest', 'accuse', 'mark']);
    game.suggest('plum', 'rope').show('study').end().stroll().stroll().stroll();
    expect(game.refusal('bo', { type: 'suggest', suspect: 'plum', weapon: 'rope' })).toBe(
      'illegal: not-summoned',
    );
  });

  test('naming a token that is in the room already is no summons', () => {
    const game = new Table({ tokens: { scarlet: 'kitchen', mustard: 'study' } });
    expect(game.passage().suggest('mustard', 'rope').show('mustard').end().can('bo')).not.toContain(
      'suggest',
    );
  });

  test('a summoned player who rolls gives up the suggestion, even if walled in', () => {
    const game = new Table({ tokens: { scarlet: 'kitchen', plum: '6,4' } });
    game.passage().suggest('mustard', 'rope').show('mustard').end().roll(4);
    expect(game.can('bo')).toEqual(['accuse', 'end', 'mark']);
  });
});

describe('accusing', () => {
  test('a right accusation, from anywhere, wins and opens the envelope and the hands', () => {
    const game = new Table();
    expect(game.view).toMatchObject({ solution: null, hands: null });
    expect(game.accuse('plum', 'rope', 'library').view).toMatchObject({
      phase: 'over',
      winner: 'ann',
      solution: ['plum', 'rope', 'library'],
      hands: { cy: game.me('cy').hand },
    });
    expect(clue.status(game.state)).toBe('finished');
    expect(game.refusal('ann', { type: 'roll' })).toBe('illegal: game-over');
  });

  test('one may accuse before rolling or after the move, on one’s own turn', () => {
    const game = new Table();
    expect(game.can('bo')).toEqual(['mark']);
    expect(game.refusal('bo', { type: 'roll' })).toBe('forbidden: not-your-turn');
    expect(game.roll(1).can('ann')).not.toContain('accuse');
    expect(game.move('16,1').can('ann')).toContain('accuse');
  });

  test('a wrong accusation is public, and shows the envelope to the accuser alone', () => {
    const game = new Table().accuseWrongly();
    expect(game.view).toMatchObject({ current: 'bo', phase: 'start', solution: null });
    expect(game.view.log).toEqual([
      { type: 'accusation', by: 'ann', cards: ['scarlet', 'rope', 'library'], correct: false },
    ]);
    expect([game.me('ann').solution, game.me('bo').solution]).toEqual([
      ['plum', 'rope', 'library'],
      null,
    ]);
  });

  test('a wrong accuser takes no turns, but is summoned and shows cards', () => {
    const game = new Table({ tokens: { mustard: 'kitchen' } })
      .accuseWrongly()
      .passage()
      .suggest('scarlet', 'rope');
    expect(game.view).toMatchObject({ asking: 'ann', tokens: { scarlet: 'study' } });
    expect(game.show('study').end().stroll().stroll().view.current).toBe('bo');
    expect(clue.bots!.contenders(game.state)).toEqual(['bo', 'cy', 'di']);
  });

  test('a wrong accuser who blocks a door steps into the room', () => {
    expect(new Table({ tokens: { scarlet: '17,6' } }).accuseWrongly().view.tokens.scarlet).toBe(
      'lounge',
    );
    expect(new Table({ tokens: { scarlet: '17,7' } }).accuseWrongly().view.tokens.scarlet).toBe(
      '17,7',
    );
  });

  test('when all but one have accused wrongly, the last player wins', () => {
    expect(new Table().accuseWrongly().stroll().accuseWrongly().accuseWrongly().view).toMatchObject(
      { phase: 'over', winner: 'bo' },
    );
  });

  test('an abandoned game is over with no winner, and its secrets open', () => {
    const game = annInTheStudy().suggest('green', 'wrench');
    game.state = clue.abandon(game.state).reduce(clue.evolve, game.state);
    expect(game.view).toMatchObject({
      phase: 'over',
      winner: null,
      asking: null,
      solution: ['plum', 'rope', 'library'],
    });
    expect([clue.status(game.state), game.me('cy').showable]).toEqual(['unfinished', []]);
  });

  test('a host with no seat can do nothing and sees nothing', () => {
    const game = new Table();
    expect([game.can(null), game.can('constructor'), clue.me(game.state, 'constructor')]).toEqual([
      [],
      [],
      null,
    ]);
    expect(game.refusal(null, { type: 'roll' })).toBe('forbidden: not-playing');
  });
});

describe('clocks and bots', () => {
  function sleepThroughTurn(game: Table, people?: string[]) {
    const { current } = game.view;
    let pause = false;
    while (game.view.current === current) pause = game.timeOut(people);
    return pause;
  }

  test('each decision has a clock of its own, which a mark does not restart', () => {
    const game = new Table({ seconds: 20 });
    const clocks = () => clue.clocks(game.state, game.settings);
    const first = clocks();
    expect(first).toMatchObject([{ millis: 20_000, running: true }]);
    game.act({ type: 'mark', card: 'rope', column: 'bo', mark: 'no' });
    expect(clocks()).toEqual(first);
    game.roll(1);
    expect(clocks()[0]!.id).not.toBe(first[0]!.id);
    expect(clue.clocks(game.state, clue.defaults)).toEqual([]);
  });

  test('the clock rolls, moves and ends the turn, and the log says so', () => {
    const game = new Table();
    sleepThroughTurn(game);
    expect(game.view.log).toMatchObject([
      { type: 'timeout', decision: 'roll', timedOut: true },
      { type: 'move', timedOut: true },
      { type: 'timeout', decision: 'end', timedOut: true },
    ]);
  });

  test('the clock suggests, and shows a card', () => {
    const game = annInTheKitchen();
    game.timeOut();
    game.timeOut();
    expect(game.view.log.slice(1)).toMatchObject([
      { type: 'suggestion', timedOut: true, shownBy: 'bo' },
      { type: 'timeout', by: 'bo', decision: 'show', timedOut: true },
    ]);
    expect(game.me('ann').seen).toHaveLength(1);
  });

  test('the room pauses after each whole round in which every person’s clock ran out', () => {
    const game = new Table();
    const pauses = Array.from({ length: 8 }, () => sleepThroughTurn(game));
    expect(pauses).toEqual([false, false, false, true, false, false, false, true]);
  });

  test('one person who plays keeps the room going', () => {
    const game = new Table();
    game.timeOut();
    game.move(game.me('ann').destinations[0]!).end();
    expect([1, 2, 3].map(() => sleepThroughTurn(game))).toEqual([false, false, false]);
  });

  test('the moves of bots do not keep a deserted room going', () => {
    const game = new Table();
    expect(sleepThroughTurn(game, ['ann', 'cy'])).toBe(false);
    expect(sleepThroughTurn(game.stroll(), ['ann', 'cy'])).toBe(true);
  });

  test('a bot shows its card after a fixed time, even when bots are quick', () => {
    const quick = { ...clue.defaults, botSeconds: 0 };
    const asked = annInTheKitchen().suggest('plum', 'rope').view;
    expect(clue.bots!.pace(new Table().view, quick)).toEqual({ millis: 0, exact: false });
    expect(clue.bots!.pace(asked, quick)).toEqual({ millis: 150, exact: true });
    expect(clue.bots!.pace(asked, clue.defaults)).toEqual({ millis: 1500, exact: true });
  });
});

test.each([
  { type: 'move', to: 'garden' },
  { type: 'move', to: [3, 4] },
  { type: 'suggest', suspect: 'rope', weapon: 'plum' },
  { type: 'accuse', suspect: 'plum', weapon: 'rope' },
  { type: 'mark', card: '__proto__', column: 'bo', mark: 'yes' },
])('%j is malformed', (action) => {
  expect(clue.schemas.action.safeParse(action).success).toBe(false);
});
