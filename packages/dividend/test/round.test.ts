import { describe, expect, test } from 'vitest';
import { dividend } from '../src';
import { CHANNEL_IDS } from '../src/table';
import { CLUES, HOST, session } from './play';

describe('writing', () => {
  test('the shop opens when the third slip is sealed, and not before', () => {
    const game = session().write('where').write('do');
    expect(game.refusal('a', { type: 'buy', channel: 'where' })?.code).toBe('illegal');
    expect(game.table).toMatchObject({ phase: 'writing', sealed: 2 });
    expect(game.write('look').table.phase).toBe('shopping');
  });

  test('helpers see the target, drafts and notes, with or without a slip of their own', () => {
    const game = session({ players: 5, target: 'rake' })
      .act('b', { type: 'draft', channel: 'where', text: 'gard' })
      .act('e', { type: 'note', text: 'try the shed' });
    expect(game.me('e')).toMatchObject({
      target: 'rake',
      slips: { where: { writer: 'b', text: 'gard', sealed: false } },
      notes: [{ by: 'e', text: 'try the shed' }],
    });
    expect(game.me('a')).toEqual({ role: 'decoder' });
  });

  test('any helper may take over an unsealed slip, and its writer is whoever seals it', () => {
    const game = session().act('c', { type: 'take', channel: 'where' });
    expect(game.refusal('b', { type: 'write', channel: 'where', text: 'x' })?.code).toBe(
      'forbidden',
    );
    game.writeClues();
    expect(game.refusal('b', { type: 'take', channel: 'where' })?.code).toBe('illegal');
    expect(game.guess().table.ledger[0]!.writers.where).toBe('c');
  });

  test('a round has room for 200 notes, and the next starts with none', () => {
    const game = session();
    for (let note = 0; note < 200; note++) game.act('b', { type: 'note', text: 'hm' });
    expect(game.refusal('b', { type: 'note', text: 'hm' })?.reason).toBe('notes-full');
    expect(game.playRound().desk.notes).toEqual([]);
  });

  test('an overlong clue or draft is well formed, and a bad clue', () => {
    for (const type of ['write', 'draft'] as const) {
      const action = { type, channel: 'where', text: 'x'.repeat(81) } as const;
      expect(dividend.schemas.action.safeParse(action).success).toBe(true);
      expect(session().refusal('b', action)?.code).toBe('bad-clue');
    }
  });

  test('the chat is closed from the start of a round to its reveal', () => {
    const game = session();
    const silent = () => dividend.silent!(game.state);
    const steps = [() => game, () => game.writeClues(), () => game.guess(), () => game.next()];
    expect(steps.map((step) => step() && silent())).toEqual([true, true, false, true]);
  });
});

describe('secrets', () => {
  test('the table and the decoder learn how many slips are sealed, and nothing more', () => {
    const one = session({ target: 'stapler' }).write('where');
    const other = session({ target: 'rake' })
      .act('b', { type: 'take', channel: 'do' })
      .write('do', 'gathers the fallen leaves')
      .act('c', { type: 'note', text: 'mine is weak' });
    const seen = (game: typeof one) =>
      JSON.stringify([
        game.table,
        game.me('a'),
        game.can('a'),
        game.can(HOST),
        dividend.waitingFor(game.state),
      ]);
    expect(seen(other)).toBe(seen(one));
    expect(seen(other.writeClues().buy('look'))).toBe(seen(one.writeClues().buy('look')));
  });

  test('a decoder who tries to write each object in each slip always gets the same refusal', () => {
    const game = session().write('look');
    const answers = game.table.board.objects.flatMap((text) =>
      CHANNEL_IDS.map((channel) =>
        JSON.stringify(game.refusal('a', { type: 'write', channel, text })),
      ),
    );
    expect([...new Set(answers)]).toEqual([expect.stringContaining('forbidden')]);
  });

  test('last round’s helper, now the decoder, holds nothing of the slips', () => {
    expect(session().playRound().me('b')).toEqual({ role: 'decoder' });
  });
});

describe('buying and guessing', () => {
  test('a purchase pays its price and opens that clue alone, once', () => {
    const game = session().writeClues().buy('look');
    expect(game.table).toMatchObject({ purse: 6, spent: 2 });
    expect(game.table.channels).toEqual({
      where: { price: 1, state: 'closed', clue: null },
      look: { price: 2, state: 'open', clue: CLUES.look },
      do: { price: 3, state: 'closed', clue: null },
    });
    expect(game.refusal('a', { type: 'buy', channel: 'look' })?.reason).toBe('already-opened');
    expect(game.refusal('b', { type: 'buy', channel: 'where' })?.code).toBe('forbidden');
  });

  test.each([
    ['where', ['look']],
    ['look', ['where']],
    ['do', []],
  ] as const)('after %s, the allowance leaves %j on sale', (channel, left) => {
    expect(session().writeClues().buy(channel).onSale()).toEqual(left);
  });

  test('a refusal says whether the purse or the allowance is short', () => {
    const buyDo = { type: 'buy', channel: 'do' } as const;
    expect(session().writeClues().buy('where').refusal('a', buyDo)?.reason).toBe('allowance-short');
    const poor = session({ players: 3, tough: true }).playRound('where').writeClues();
    expect(poor.refusal('b', buyDo)?.reason).toBe('purse-short');
  });

  test('the decoder still has a guess when the purse is empty', () => {
    const game = session({ players: 3, tough: true }).playRound('do').writeClues();
    expect(game.can('b')).toEqual(['guess', 'pass']);
    expect(dividend.waitingFor(game.state)).toEqual(['b']);
    expect(game.guess().table.points).toBe(10);
  });

  test('there is one guess, of an object on the board, and a wrong one scores 0', () => {
    const game = session({ target: 'stapler' }).writeClues();
    expect(game.refusal('a', { type: 'guess', object: '__proto__' })?.reason).toBe('not-on-board');
    expect(game.guess('rake').table.ledger[0]).toMatchObject({ guess: 'rake', points: 0 });
    expect(game.refusal('a', { type: 'guess', object: 'stapler' })?.code).toBe('illegal');
  });
});

describe('the clock', () => {
  test('none runs before the first purchase, and each purchase starts 30 seconds afresh', () => {
    const game = session().writeClues();
    expect(game.clocks).toEqual([]);
    const [first] = game.buy('where').clocks;
    expect(first).toMatchObject({ millis: 30_000, running: true });
    expect(game.buy('look').clocks[0]!.id).not.toBe(first!.id);
  });

  test('the host may choose another length, or none', () => {
    expect(session({ seconds: 90 }).writeClues().buy('do').clocks[0]!.millis).toBe(90_000);
    expect(session({ seconds: null }).writeClues().buy('do').clocks).toEqual([]);
  });

  test('when it runs out there are 5 seconds to guess but not buy, then the server passes', () => {
    const game = session().writeClues().buy('where').expire();
    expect(game.clocks).toMatchObject([{ millis: 5000, running: true }]);
    expect(game.can('a')).toEqual(['challenge', 'guess', 'pass']);
    expect(game.expire().table).toMatchObject({
      ledger: [{ guess: null, points: 0 }],
      passes: [{ round: 1, by: 'clock' }],
    });
    expect(game.clocks).toEqual([]);
  });

  test('the host may pass for the decoder, and the table is told so', () => {
    const game = session().writeClues();
    expect(game.refusal('b', { type: 'pass' })?.code).toBe('forbidden');
    game.act({ seat: 'b', host: true }, { type: 'pass' });
    expect(game.table.passes).toEqual([{ round: 1, by: 'host' }]);
  });
});

describe('rewriting', () => {
  test('a reopened slip keeps its text, closes the shop and stops the clock until it is sealed', () => {
    const game = session().writeClues().buy('where');
    const [clock] = game.clocks;
    game.act('d', { type: 'reopen', channel: 'look' });
    expect(game.desk.slips.look).toEqual({ writer: 'c', text: CLUES.look, sealed: false });
    expect(game.table).toMatchObject({ phase: 'writing', sealed: 2, rewriting: true });
    expect(game.clocks).toEqual([{ ...clock, running: false }]);
    expect(game.write('look', 'long and grey').clocks).toEqual([clock]);
    expect(game.buy('look').table.channels.look.clue).toBe('long and grey');
  });

  test('the table does not learn which slip was reopened', () => {
    const after = (channel: 'look' | 'do') =>
      session().writeClues().act('b', { type: 'reopen', channel }).table;
    expect(after('look')).toEqual(after('do'));
  });

  test('any slip before the shop first opens, and after that only one that can be bought', () => {
    const game = session({ players: 3, tough: true }).playRound('look').write('do');
    expect(game.desk.reopenable).toEqual(['do']);
    expect(game.writeClues().desk.reopenable).toEqual(['where']);
    expect(game.refusal('a', { type: 'reopen', channel: 'do' })?.reason).toBe('not-on-sale');
    expect(game.buy('where').desk.reopenable).toEqual([]);
  });
});

describe('a challenge', () => {
  const challenged = (by = 'a') => session().writeClues().buy('look').challenge(by, 'look');

  test('stops the clock and the game, and only a helper other than the challenger rules', () => {
    const game = challenged('b');
    expect([...'abc'].map((seat) => game.can(seat))).toEqual([
      [],
      ['note', 'withdraw'],
      ['note', 'rule'],
    ]);
    expect(game.can(HOST)).toEqual([]);
    expect(game.clocks).toMatchObject([{ running: false }, { millis: 60_000, running: true }]);
    expect(dividend.table(game.state, 99)).toMatchObject({ deadline: null, rulingDeadline: 99 });
  });

  test('upheld, refunds the purse and the allowance, removes the channel and restarts the clock', () => {
    const game = challenged();
    const stopped = game.clocks[0]!.id;
    expect(game.rule('b', true).table).toMatchObject({
      purse: 8,
      spent: 0,
      channels: { look: { state: 'removed', clue: CLUES.look } },
    });
    expect(game.onSale()).toEqual(['where', 'do']);
    expect(game.clocks).toMatchObject([{ running: true }]);
    expect(game.clocks[0]!.id).not.toBe(stopped);
    expect(game.buy('do').guess().table.ledger).toMatchObject([
      { purchases: ['look', 'do'], refunded: ['look'], spent: 3 },
    ]);
  });

  test('dismissed, withdrawn or not ruled on in time, lets the same clock go on, and is spent', () => {
    const [clock] = challenged().clocks;
    const settled = [
      challenged().rule('b', false),
      challenged().act('a', { type: 'withdraw' }),
      challenged().expire(),
    ];
    for (const game of settled) {
      expect(game.table).toMatchObject({ challenge: null, purse: 6 });
      expect(game.clocks).toEqual([{ ...clock, running: true }]);
      expect(game.refusal('b', { type: 'challenge', channel: 'look' })?.reason).toBe(
        'already-challenged',
      );
    }
  });

  test('by the clue’s own writer is upheld at once', () => {
    expect(challenged('c').table).toMatchObject({ challenge: null, purse: 8 });
  });

  test('needs a clue that was bought', () => {
    const game = session().writeClues();
    expect(game.refusal('b', { type: 'challenge', channel: 'do' })?.reason).toBe('not-bought');
  });

  test('upheld in the last call opens the shop again', () => {
    const game = session().writeClues().buy('do').expire().challenge('a', 'do').rule('b', true);
    expect(game.table.phase).toBe('shopping');
  });

  test('can be made once more at the reveal, where it corrects the row and the guess stands', () => {
    const game = challenged().rule('b', false).guess().challenge('a', 'look');
    expect(game.refusal('a', { type: 'next' })?.reason).toBe('challenge-open');
    expect(game.rule('d', true).table).toMatchObject({
      phase: 'reveal',
      purse: 8,
      challengeable: [],
      ledger: [{ refunded: ['look'], spent: 0, coinsLeft: 8, points: 5 }],
    });
  });
});

test('with an empty purse the decoder need not wait, and an unsealed clue is recorded as empty', () => {
  const game = session({ players: 3, tough: true });
  expect(game.can('a')).toEqual([]);
  game.playRound('do').write('look').act('c', { type: 'draft', channel: 'where', text: 'secret' });
  expect(game.can('b')).toEqual(['guess', 'pass']);
  expect(game.guess().table.ledger[1]).toMatchObject({
    points: 5,
    clues: { where: '', look: 'hinged metal jaws', do: '' },
  });
});

test.each([
  ['upheld', (game) => game.rule('d', true)],
  ['dismissed', (game) => game.rule('d', false)],
  ['unanswered', (game) => game.expire()],
  ['withdrawn', (game) => game.act('a', { type: 'withdraw' })],
])('the table is told that a challenge was %s, until the reveal', (ruling, settle) => {
  const game = session().writeClues().buy('where').buy('look').challenge('a', 'where');
  expect(game.table.rulings).toEqual({});
  expect(settle(game).table.rulings).toEqual({ where: ruling });
  expect(settle(game.guess().challenge('a', 'look')).table.rulings).toEqual({ look: ruling });
  expect(game.next().table.rulings).toEqual({});
});
