import { afterEach, expect, test, vi } from 'vitest';
import { session } from './play';

afterEach(() => void vi.doUnmock('../src/channels'));

/** The rules of a later version, in which LOOK costs 1 and a right guess wins 9. */
async function laterRules() {
  vi.resetModules();
  vi.doMock('../src/channels', async (original) => {
    const channels = await original();
    const look = { ...channels.CHANNELS.look, price: 1 };
    return { ...channels, CHANNELS: { ...channels.CHANNELS, look }, POINTS_FOR_A_RIGHT_GUESS: 9 };
  });
  return (await import('../src')).dividend;
}

function threeRounds() {
  const game = session().playRound('look', 'where').writeClues().buy('look');
  game.challenge('b', 'look').rule('c', true).guess(game.table.board.objects[0]).next();
  return game.writeClues().buy('look');
}

test.each([
  ['with its amounts', (event) => event],
  ['in format 1, without them', ({ paid: _paid, points: _points, ...event }) => event],
])('a session stored %s is the same after the prices change', async (_, asStored) => {
  const game = threeRounds();
  const later = await laterRules();
  const state = game.events.map(asStored).reduce(later.evolve, later.open(game.opening));
  expect(later.table(state, null)).toEqual(game.table);
  expect(later.record(state).moves).toEqual(game.state.moves);
  expect(game.table).toMatchObject({ purse: 3, spent: 2, ledger: [{ points: 5 }, { spent: 0 }] });
});

test('later moves pay and win by the later rules, and a refund is what was paid', async () => {
  const game = threeRounds();
  const later = await laterRules();
  const act = (state, seat, action) =>
    later.decide(state, { seat, host: false }, action, game.context).reduce(later.evolve, state);
  const refunded = act(game.state, game.desk.slips.look.writer, {
    type: 'challenge',
    channel: 'look',
  });
  const guessed = act(refunded, 'c', { type: 'guess', object: game.desk.target });
  expect(guessed.ledger.at(-1)).toMatchObject({ points: 9, spent: 0, coinsLeft: 5 });

  const fresh = act(session().writeClues().state, 'a', { type: 'buy', channel: 'look' });
  expect(fresh.purse).toBe(7);
});
