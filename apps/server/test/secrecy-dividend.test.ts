import { dividend } from '@parlour/dividend';
import { BUILT_IN_BOARDS } from '@parlour/dividend/table';
import { seededChance } from '@parlour/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { freshDatabase, startNode } from './harness/node';
import { connect, flush, playUntil, startTable, type Guest } from './harness/table';

afterEach(() => void vi.restoreAllMocks());

const BOARD = BUILT_IN_BOARDS.find(({ id }) => id === '10')!;
const { setUp, table } = dividend;

function rig(target: string) {
  vi.spyOn(dividend, 'setUp').mockImplementation((...args) => {
    const opening = setUp(...args);
    return { ...opening, first: { ...opening.first, board: BOARD, target } };
  });
}

const write = (channel: string, text: string) => ({ type: 'write', channel, text });

type Helpers = Record<'where' | 'look' | 'do', Guest>;

interface Secrets {
  target: string;
  sealAll(helpers: Helpers): Promise<void>;
  rewrite(helpers: Helpers): Promise<void>;
}

const PLAIN: Secrets = {
  target: 'stapler',
  async sealAll(helpers) {
    await helpers.where.does(write('where', 'in a drawer'));
    await helpers.look.does(write('look', 'hinged metal jaws'));
    await helpers.do.does(write('do', 'joins paper sheets with bent metal'));
  },
  async rewrite(helpers) {
    await helpers.look.does({ type: 'reopen', channel: 'look' });
    await helpers.look.does(write('look', 'long and hinged'));
  },
};

const FUSSY: Secrets = {
  target: 'corkscrew',
  async sealAll(helpers) {
    await helpers.do.does({ type: 'draft', channel: 'do', text: 'opens a bot' });
    await helpers.look.does({ type: 'note', text: 'mind the spatula' });
    expect(await helpers.do.refusal(write('do', 'a corkscrew'))).toBe('bad-clue');
    await helpers.do.does(write('do', 'opens wine'));
    await helpers.do.does({ type: 'take', channel: 'where' });
    await helpers.do.does(write('where', 'in a drawer'));
    await helpers.where.does({ type: 'note', text: 'thanks' });
    await helpers.look.does(write('look', 'spiral'));
  },
  async rewrite(helpers) {
    await helpers.where.does({ type: 'reopen', channel: 'do' });
    await helpers.where.does({ type: 'take', channel: 'do' });
    await helpers.where.does({ type: 'draft', channel: 'do', text: 'pulls' });
    await helpers.where.does(write('do', 'pulls out a stopper'));
  },
};

/** All that reaches the decoder, a spectator and anyone over HTTP before the reveal. */
async function overhear(secrets: Secrets) {
  rig(secrets.target);
  const node = await startNode({ database: await freshDatabase(), chance: seededChance(7) });
  const { code, players } = await startTable(node, 'dividend', 4);
  const [decoder, where, look, writerOfDo] = players;
  const helpers = { where, look, do: writerOfDo! };
  const spectator = await connect(node.origin, code);
  // How many times the others were flushed is no business of the server's.
  const quiet = () => flush([decoder, spectator]);

  await secrets.sealAll(helpers);
  await secrets.rewrite(helpers);
  await quiet();
  await decoder.does({ type: 'buy', channel: 'where' });
  await decoder.does({ type: 'challenge', channel: 'where' });
  await look.does({ type: 'rule', upheld: false });
  for (const object of BOARD.objects) {
    for (const channel of Object.keys(helpers)) await decoder.send(write(channel, object));
  }
  const secondTab = await connect(node.origin, code, decoder.token);
  const latecomer = await connect(node.origin, code);
  await quiet();

  const paths = ['', '/games', '/games/1', '/games/1/ledger.csv', '/boards'];
  const answers = paths.map(async (path) =>
    (await fetch(`${node.origin}/api/rooms/${code}${path}`)).text(),
  );
  const heard = [decoder, spectator, secondTab, latecomer].map(({ frames }) => [...frames]);
  return { heard, answers: await Promise.all(answers) };
}

test('sessions that differ only in secrets send the same bytes until the reveal', async () => {
  const plain = await overhear(PLAIN);
  expect(plain.heard[1]!.join()).toContain('in a drawer');
  expect(await overhear(FUSSY)).toEqual(plain);
});

test.each([
  ['the target', (session) => session.round.target],
  ['which slip is sealed', (session) => session.round.slips.where.sealed],
  ['how long a draft is', (session) => session.round.slips.do.text.length],
  ['that a note was written', (session) => session.round.notes.length > 0],
])('the comparison notices a leak of %s', async (_what, leak) => {
  vi.spyOn(dividend, 'table').mockImplementation((session, deadline) => ({
    ...table(session, deadline),
    leak: leak(session),
  }));
  const [plain, fussy] = [await overhear(PLAIN), await overhear(FUSSY)];
  expect(fussy.heard[0]).not.toEqual(plain.heard[0]);
  expect(fussy.heard[1]).not.toEqual(plain.heard[1]);
});

test('the decoder’s six tries at writing an object are refused alike', async () => {
  const {
    players: [decoder],
  } = await startTable(await startNode(), 'dividend');
  const acks = [];
  for (const object of decoder.view.table.board.objects) {
    acks.push(JSON.stringify(await decoder.send(write('where', object))));
  }
  expect(acks).toHaveLength(6);
  expect([...new Set(acks)]).toEqual([expect.stringContaining('"forbidden"')]);
});

test('last round’s helper, now the decoder, holds nothing of the new round', async () => {
  const { players } = await startTable(await startNode(), 'dividend');
  const [ann, bo, cy] = players;
  expect(bo.view.me.role).toBe('helper');
  await playUntil(players, () => ann.view.table.round === 2);

  const heardSoFar = bo.frames.length;
  await cy.does({ type: 'draft', channel: 'where', text: 'whisper' });
  await ann.does({ type: 'note', text: 'whisper' });
  await bo.flush();

  expect(Object.keys(bo.view.me).sort()).toEqual(['can', 'host', 'role', 'seat']);
  expect(bo.view.me.role).toBe('decoder');
  expect(bo.frames.slice(heardSoFar).filter((frame) => frame.startsWith('2'))).toEqual([]);
});

test('a host with no seat sees what a spectator sees', async () => {
  const node = await startNode();
  const { code, token, seat } = await node.api.createRoom({ game: 'dividend' });
  for (const name of ['Ann', 'Bo', 'Cy']) await node.api.join(code, name);
  const screen = await connect(node.origin, code, token);
  await screen.does({ type: 'start' });

  expect(seat).toBeNull();
  expect(screen.view.room).toMatchObject({ host: null, hostOnline: true });
  expect(Object.keys(screen.view.me).sort()).toEqual(['can', 'host', 'seat']);
  expect({ ...screen.view, me: null }).toEqual(await node.api.view(code));
});

test('a record has no notes, drafts, chat or tokens, and the log has no secret at all', async () => {
  const node = await startNode({ flags: { 'log-level': 'debug' } });
  const { code, players } = await startTable(node, 'dividend');
  const [ann, bo] = players;
  const { target } = bo.view.me;
  await bo.does({ type: 'draft', channel: 'where', text: 'whisper' });
  await bo.does({ type: 'note', text: 'whisper' });
  await playUntil(players);
  await ann.does({ type: 'say', text: 'whisper' });
  const { url } = await node.api.transfer(code, ann.token);
  const record = await node.api.record(code, 1);
  await node.api.review(record.review);

  const tokens = [...players.map(({ token }) => token), url.split('=')[1]!];
  for (const secret of ['whisper', ...tokens]) expect(JSON.stringify(record)).not.toContain(secret);
  expect(node.log.join()).toContain('/api/reviews/:id');
  for (const secret of ['whisper', `"${target}"`, 'nearby', record.review, ...tokens]) {
    expect(node.log.join()).not.toContain(secret);
  }
  const stored = JSON.stringify(await node.store.exportRoom(code));
  for (const token of tokens) expect(stored).not.toContain(token);
});
