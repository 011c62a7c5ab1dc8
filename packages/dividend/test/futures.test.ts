import { describe, expect, test } from 'vitest';
import { dividend } from '../src';
import { boardsOf } from '../src/packs';
import { BUILT_IN_BOARDS, CHANNEL_IDS } from '../src/table';
import { futures, WORDS } from './futures-play';
import { HOST, session, setupOf } from './play';

const OWN = BUILT_IN_BOARDS.map(({ id, objects }) => ({
  id: `C${id}`,
  objects: objects.toReversed(),
}));

describe('a session', () => {
  test.each([
    [2, 'ababab'],
    [3, 'abcabc'],
    [4, 'abcdabcd'],
    [5, 'abcdeabcde'],
    [6, 'abcdef'],
    [12, 'abcdefghijkl'],
  ])('of %i has the decoders %s, two coins a round and no board twice', (players, order) => {
    const game = futures({ players });
    expect(game.table).toMatchObject({ rounds: order.length, purse: 2 * order.length });
    let laps = 0;
    while (game.table.phase !== 'over') {
      if (game.table.phase === 'writing') laps++;
      game.playRound('where');
    }
    const { ledger, score } = game.table;
    expect(ledger.map(({ decoder }) => decoder).join('')).toBe(order);
    expect(new Set(ledger.map(({ board }) => board)).size).toBe(order.length);
    expect([laps, score]).toEqual([order.length / players, 6 * order.length]);
  });

  test('that is tough has one coin a round', () => {
    expect(futures({ players: 4, tough: true }).table.purse).toBe(8);
  });

  test('needs a board for each round', () => {
    const setup = (boards) =>
      setupOf({ mode: 'futures', players: 2, boards: 'custom', supplies: OWN.slice(0, boards) });
    expect(dividend.whyNotStart(setup(5))).toMatchObject({ params: { boards: 5, rounds: 6 } });
    expect(dividend.whyNotStart(setup(6))).toBeNull();
  });

  test('deals from its pack in its language, and checks clues in it', () => {
    const game = futures({ pack: 'kids', language: 'es' }).sealAll();
    expect(boardsOf('kids', 'es')).toContainEqual(game.table.board);
    const supplies = OWN.map(({ id }) => ({ id, objects: Array(6).fill('luz') }));
    const own = futures({ language: 'es', boards: 'custom', supplies });
    const plural = { type: 'write', channel: 'where', text: 'luces' } as const;
    expect(own.refusal('a', plural)?.reason).toBe('clue-spells-target');
  });

  test('deals the host’s boards before built-in ones that were seen as often', () => {
    const { opening } = session({ boards: 'both', supplies: OWN.slice(0, 3) });
    const ids = [opening.first.board, ...opening.deck].map(({ id }) => id.startsWith('C'));
    expect(ids).toEqual([true, true, true, false]);
  });

  test('counts as seen only the boards that opened', () => {
    const { state, table } = futures().sealAll().abandon();
    expect(dividend.remember(state, null)).toEqual({ [table.board.objects.join('|')]: 1 });
  });
});

describe('writing', () => {
  test.each([2, 3, 4, 9, 12])(
    'each of %i has a slip in each channel, none their own',
    (players) => {
      const game = futures({ players });
      const slips = game.state.players.flatMap((seat) => {
        const orders = game.orders(seat);
        expect(orders.map(({ channel }) => channel)).toEqual(CHANNEL_IDS);
        for (const { round, decoder } of orders) {
          expect(game.state.players[round - 1]).toBe(decoder);
          expect(decoder).not.toBe(seat);
        }
        return orders.map(({ round, channel }) => `${round} ${channel}`);
      });
      expect(new Set(slips).size).toBe(3 * players);
    },
  );

  test('the table shows no board, and who is still writing', () => {
    const game = futures().sealAll('b').seal('c', 'where');
    expect(game.table).toMatchObject({
      round: 1,
      decoder: 'a',
      board: { id: '', objects: [] },
      sealed: 0,
    });
    expect(game.table.writing).toEqual(['a', 'c', 'd']);
    expect(dividend.waitingFor(game.state)).toEqual(['a', 'c', 'd']);
    expect(game.sealAll().table).not.toHaveProperty('writing');
  });

  test('WHERE and LOOK are one word, and a clue is checked against its own target', () => {
    const game = futures({ target: 'stapler' });
    const reason = (seat, channel, text) =>
      game.refusal(seat, { type: 'write', channel, text })?.reason;
    expect(reason('b', 'where', 'office desk')).toBe('clue-too-many-words');
    expect(reason('b', 'where', 'in the office')).toBeUndefined();
    expect(reason('c', 'look', 'hinged jaws')).toBe('clue-too-many-words');
    expect(reason('d', 'do', 'joins paper sheets with bent metal')).toBeUndefined();
    expect(reason('b', 'where', 'staplers')).toBe('clue-spells-target');
    expect(reason('c', 'where', 'staplers')).toBeUndefined();
  });

  test('there are no notes and no taking over', () => {
    expect(futures().can('b')).toEqual(['draft', 'write']);
    expect(futures().refusal('b', { type: 'note', text: 'psst' })?.reason).toBe('classic-only');
  });

  test('a writer reopens their own slip, with its text, until writing ends', () => {
    const game = futures().sealAll('a').act('a', { type: 'reopen', channel: 'look' });
    expect(game.order('a', 'look')).toMatchObject({ text: WORDS.look, sealed: false });
    expect(game.table.writing).toContain('a');
    expect(game.sealAll().refusal('b', { type: 'reopen', channel: 'where' })?.code).toBe('illegal');
  });

  test('one writer’s reopening without end stops only their own', () => {
    const game = futures().seal('b', 'where');
    const reopen = { type: 'reopen', channel: 'where' } as const;
    for (let count = 0; count < 100; count++) game.seal('a', 'where').act('a', reopen);
    expect(game.seal('a', 'where').refusal('a', reopen)?.reason).toBe('rewrites-used');
    expect(game.refusal('b', reopen)).toBeNull();
  });

  test('it has a clock of its own, which sealing does not restart', () => {
    const game = futures();
    const { clocks } = game;
    expect(clocks).toMatchObject([{ millis: 120_000, running: true }]);
    expect(game.sealAll('a').leave('a').clocks).toEqual(clocks);
    expect(game.sealAll().clocks).toEqual([]);
    expect(futures({ writingSeconds: null }).clocks).toEqual([]);
  });

  test.each(['expire', 'closeWriting'])('%s seals a clean draft and voids the rest', (end) => {
    const game = futures({ target: 'stapler' })
      .draft('b', 'where', 'office')
      .draft('c', 'look', 'staples')
      .draft('d', 'do', 'a stapler does it');
    game[end]();
    expect(game.table.phase).toBe('shopping');
    expect(game.states).toEqual(['closed', 'removed', 'removed']);
    expect(game.table.channels.look.clue).toBeNull();
    expect(game.refusal('a', { type: 'buy', channel: 'look' })?.reason).toBe('slip-void');
    expect(JSON.stringify(game.state)).not.toMatch(/staples|does it/);
    expect(game.buy('where').guess().table.ledger[0]).toMatchObject({
      clues: { where: 'office', look: '', do: '' },
      purchases: ['where'],
      refunded: [],
      spent: 1,
    });
  });

  test('only the host closes it, and only in Futures', () => {
    const close = { type: 'close-writing' } as const;
    expect(futures().refusal('a', close)?.code).toBe('forbidden');
    expect(session().refusal(HOST, close)?.code).toBe('illegal');
  });

  test('a session that ends in it shows no board or target', () => {
    const { table, state } = futures({ target: 'stapler' }).sealAll('b').abandon();
    expect(table).toMatchObject({ board: { objects: [] }, cutShort: null, unfinished: true });
    expect(JSON.stringify([table, dividend.record(state)])).not.toContain('stapler');
  });
});

describe('a round', () => {
  test('has three authors who know its target, and the rest look on', () => {
    const game = futures({ players: 6, target: 'stapler' }).sealAll();
    expect(game.roles).toEqual(['decoder', 'author', 'author', 'author', 'onlooker', 'onlooker']);
    expect(game.me('c')).toEqual({
      role: 'author',
      target: 'stapler',
      wrote: [{ channel: 'look', text: WORDS.look }],
    });
    expect(game.me('e')).toEqual({ role: 'onlooker', hunch: null });
    expect(game.guess().next().table.phase).toBe('shopping');
    expect(game.roles).toEqual(['onlooker', 'decoder', 'author', 'author', 'author', 'onlooker']);
  });

  test('a hunch can change until the guess, shows only at the reveal, and scores nothing', () => {
    const game = futures({ players: 6, target: 'stapler' }).sealAll();
    const { table } = game;
    game.hunch('e', 'rake').hunch('e', 'stapler').hunch('f', 'mitten');
    expect(game.table).toEqual(table);
    expect(game.me('e').hunch).toBe('stapler');
    expect(game.guess('rake').table).toMatchObject({
      points: 0,
      ledger: [{ hunches: { e: 'stapler', f: 'mitten' } }],
    });
    expect(game.refusal('f', { type: 'hunch', object: 'stapler' })?.code).toBe('illegal');
    expect(game.next().me('f').hunch).toBeNull();
  });

  test('only an onlooker has a hunch, and only of what is on the board', () => {
    const game = futures({ players: 5, target: 'stapler' }).sealAll();
    const code = (who, object) => game.refusal(who, { type: 'hunch', object })?.code;
    expect([code('a', 'rake'), code('b', 'rake'), code(HOST, 'rake')]).toEqual(
      Array(3).fill('forbidden'),
    );
    expect(code('e', 'moon')).toBe('illegal');
  });

  test('is recorded as a Classic one is', () => {
    const { moves } = dividend.record(futures().closeWriting().guess().abandon().state);
    expect(moves.map(({ type }) => type)).toEqual(['dealt', 'guessed', 'ended']);
    const sealed = dividend.record(futures().sealAll().abandon().state).moves;
    expect(sealed[1]).toEqual({ type: 'sealed', channel: 'where', by: 'b', text: WORDS.where });
  });
});

describe('a challenge', () => {
  const bought = (players) => futures({ players }).sealAll().buy('where');

  test('is ruled on by another author, and no onlooker', () => {
    const game = bought(6).challenge('e', 'where');
    expect(dividend.waitingFor(game.state)).toEqual(['b', 'c', 'd']);
    expect(game.refusal('f', { type: 'rule', upheld: true })?.code).toBe('forbidden');
    expect(game.rule('c', true).table).toMatchObject({ purse: 12, challenge: null });
  });

  test('by the only author is upheld at once, whoever wrote the clue', () => {
    const game = bought(6).leave('b').leave('d').challenge('c', 'where');
    expect([game.table.challenge, game.states[0]]).toEqual([null, 'removed']);
  });

  test('with no author left is dismissed at once', () => {
    const game = bought(6).leave('b').leave('c').leave('d').challenge('a', 'where');
    expect([game.table.challenge, game.states[0]]).toEqual([null, 'open']);
  });

  test('is settled when its last judge leaves', () => {
    const game = bought(6).challenge('c', 'where').leave('b');
    expect(game.table.challenge).not.toBeNull();
    expect(game.leave('d').table).toMatchObject({ challenge: null, spent: 0 });
  });

  test('at a table of two goes to the author', () => {
    expect(bought(2).challenge('a', 'where').can('b')).toContain('rule');
  });
});

describe('a leaver', () => {
  test('leaves their sealed slips standing, and voids even a clean draft', () => {
    const game = futures({ players: 3 }).seal('b', 'where').draft('b', 'do', WORDS.do).leave('b');
    expect(game.closeWriting().states).toEqual(['closed', 'removed', 'removed']);
  });

  test('takes all their rounds to come, with those rounds’ coins and slips', () => {
    const game = futures({ players: 3 }).leave('a');
    expect(game.table).toMatchObject({
      round: 1,
      decoder: 'b',
      rounds: 4,
      purse: 8,
      droppedCoins: 4,
    });
    expect(game.orders('b').map(({ round, channel }) => [round, channel])).toEqual([[2, 'look']]);
    while (game.table.phase !== 'over') game.playRound();
    expect(game.table.ledger.map(({ round, decoder }) => round + decoder)).toEqual([
      '1b',
      '2c',
      '3b',
      '4c',
    ]);
    expect(game.table.unfinished).toBe(false);
  });

  test('who was the last to write opens the shop', () => {
    expect(futures().sealAll('a', 'b', 'c').leave('d').table.phase).toBe('shopping');
  });

  test('who is decoding has that round refunded once, and the next opens', () => {
    const { table } = futures({ players: 3 }).sealAll().buy('do').leave('a');
    expect(table).toMatchObject({ phase: 'shopping', round: 1, decoder: 'b', rounds: 4, purse: 8 });
  });

  test('who has just guessed leaves that round as it was paid for', () => {
    const { table } = futures({ players: 3 }).sealAll().buy('do').guess().leave('a');
    expect(table).toMatchObject({ phase: 'reveal', rounds: 5, purse: 7, spent: 3 });
  });

  test('who leaves one player alone ends it unfinished', () => {
    expect(futures({ players: 2 }).leave('b').table).toMatchObject({
      phase: 'over',
      unfinished: true,
    });
  });
});
