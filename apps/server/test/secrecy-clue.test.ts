import { clue, QUICK } from '@parlour/clue';
import { seededChance } from '@parlour/engine';
import { nextMove } from '@parlour/testbed';
import { afterEach, expect, test, vi } from 'vitest';
import { freshDatabase, startNode } from './harness/node';
import { connect, flush, startTable } from './harness/table';

afterEach(() => void vi.restoreAllMocks());

const { setUp, table, me, decide: realDecide } = clue;

// Ann's hand and the answers to every question are the same in both deals.
const ONE = {
  envelope: ['plum', 'wrench', 'study'],
  hands: [
    ['scarlet', 'candlestick', 'hall', 'lounge', 'kitchen'],
    ['mustard', 'lead-pipe', 'revolver', 'ballroom', 'library'],
    ['green', 'peacock', 'rope', 'dining-room'],
    ['white', 'knife', 'conservatory', 'billiard-room'],
  ],
  showsFirst: true,
  marks: [],
};
const OTHER = {
  envelope: ['peacock', 'revolver', 'study'],
  hands: [
    ONE.hands[0],
    ['plum', 'lead-pipe', 'wrench', 'ballroom', 'library'],
    ['mustard', 'green', 'rope', 'dining-room'],
    ONE.hands[3],
  ],
  showsFirst: false,
  marks: ['yes', 'maybe', null],
};

/** All that reaches Ann and a spectator over 200 moves. */
async function overhear(deal, answers: string) {
  vi.spyOn(clue, 'setUp').mockImplementation((...args) => {
    const opening = setUp(...args);
    const players = opening.players.map((player, index) => ({
      ...player,
      hand: deal.hands[index],
    }));
    return { ...opening, players, envelope: deal.envelope };
  });
  const node = await startNode({ database: await freshDatabase(), chance: seededChance(3) });
  const { code, players } = await startTable(node, 'clue', 4, { answers, seconds: 60 });
  const [ann, bo, cy] = players;
  const spectator = await connect(node.origin, code);
  const walking = seededChance(5);

  for (let count = 0; count < 200; count++) {
    const { asking, current } = ann.view.table;
    const player = players.find(({ seat }) => seat === (asking ?? current))!;
    let move = nextMove(player.view, walking, Infinity)!;
    if (move.type === 'suggest') {
      const [suspect, weapon] = player === cy ? ['white', 'knife'] : ['green', 'rope'];
      move = { type: 'suggest', suspect, weapon };
    } else if (move.type === 'show') {
      const card = player.view.me.showable.at(deal.showsFirst || current === ann.seat ? 0 : -1);
      move = { type: 'show', card };
    } else if (move.type === 'end' && player === bo && count > 150) {
      move = { type: 'accuse', suspect: 'scarlet', weapon: 'candlestick', room: 'hall' };
    }
    await player.does(move);
    for (const mark of count % 50 === 0 ? deal.marks : []) {
      await cy.does({ type: 'mark', card: 'plum', column: 'envelope', mark });
    }
    await flush(players);
  }
  await ann.send({ type: 'show', card: 'plum' });
  await spectator.flush();
  return {
    public: [ann.frames, spectator.frames, await node.api.view(code)],
    boSaw: bo.view.me,
  };
}

test.each(['first', 'everyone'])(
  'games that differ in hands, envelope, shown cards and notebooks send the same bytes (%s)',
  async (answers) => {
    const [one, other] = [await overhear(ONE, answers), await overhear(OTHER, answers)];
    expect(other.public).toEqual(one.public);
    expect([one.boSaw.solution, other.boSaw.solution]).toEqual([ONE.envelope, OTHER.envelope]);
    expect(other.boSaw.seen).not.toEqual(one.boSaw.seen);
  },
);

test('the comparison notices a leak to the table, and one to a seat', async () => {
  const tableSpy = vi.spyOn(clue, 'table').mockImplementation((state, deadline) => ({
    ...table(state, deadline),
    leak: state.secrets.s2.seen.at(-1)?.card ?? null,
  }));
  expect((await overhear(OTHER, 'first')).public[1]).not.toEqual(
    (await overhear(ONE, 'first')).public[1],
  );

  tableSpy.mockRestore();
  vi.spyOn(clue, 'me').mockImplementation((state, seat) => ({
    ...me(state, seat),
    leak: state.secrets.s3.marks,
  }));
  expect((await overhear(OTHER, 'first')).public[0]).not.toEqual(
    (await overhear(ONE, 'first')).public[0],
  );
});

/** All that reaches Di and a spectator while Ann asks Cy about Green and the rope. */
async function overhearShowing(cysHand: string[], envelope: string[], seed: number) {
  vi.spyOn(clue, 'setUp').mockImplementation((...args) => {
    const opening = setUp(...args);
    const hands = ONE.hands.with(2, cysHand);
    const players = opening.players.map((player, index) => ({ ...player, hand: hands[index] }));
    return { ...opening, players, envelope };
  });
  // The deal and the room's code come from one chance, and the card that is shown from another.
  const decide = vi
    .spyOn(clue, 'decide')
    .mockImplementation((state, actor, action, context) =>
      realDecide(state, actor, action, { ...context, chance: seededChance(seed) }),
    );
  const node = await startNode({ database: await freshDatabase(), chance: seededChance(3) });
  const { code, players } = await startTable(node, 'clue', 4, { ...QUICK, seconds: 60 });
  const spectator = await connect(node.origin, code);
  for (const room of ['hall', 'lounge']) {
    for (const player of players) {
      // Di names her own cards, so that what she is shown is the room in every game.
      const [suspect, weapon] = [
        ['green', 'rope'],
        ['mustard', 'revolver'],
        ['peacock', 'candlestick'],
        ['white', 'knife'],
      ][players.indexOf(player)];
      for (const move of [
        { type: 'move', to: room },
        { type: 'suggest', suspect, weapon },
        { type: 'end' },
      ]) {
        if (move.to !== room || player.view.me.destinations.includes(room)) await player.does(move);
        await flush([...players, spectator]);
      }
    }
  }
  decide.mockRestore();
  return { heard: [players[3].frames, spectator.frames], annSaw: players[0].view.me.seen[0].card };
}

test('when cards show themselves, others cannot tell which was shown or how many could have been', async () => {
  const both = ONE.hands[2];
  const games = [];
  for (const seed of [1, 2, 3, 4]) games.push(await overhearShowing(both, ONE.envelope, seed));
  const onlyGreen = ['green', 'peacock', 'wrench', 'dining-room'];
  games.push(await overhearShowing(onlyGreen, ['plum', 'rope', 'study'], 1));

  expect(new Set(games.map(({ annSaw }) => annSaw))).toEqual(new Set(['green', 'rope']));
  expect(games[0].heard[1].join()).not.toContain('disprove');
  for (const { heard } of games) expect(heard).toEqual(games[0].heard);
});
