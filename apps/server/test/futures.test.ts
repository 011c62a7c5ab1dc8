import { dividend } from '@parlour/dividend';
import { seededChance } from '@parlour/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { freshDatabase, startNode } from './harness/node';
import { connect, flush, playUntil, startTable } from './harness/table';

afterEach(() => void vi.restoreAllMocks());

const FUTURES = { mode: 'futures', seconds: null, writingSeconds: null };
const OBJECTS = ['stapler', 'corkscrew', 'rake', 'mitten', 'spatula', 'harmonica'];
const CHANNELS = ['where', 'look', 'do'];
const { setUp, me, table } = dividend;

/** The first round is of six: 0 decodes, 1 to 3 are its authors, and 4 and 5 look on. */
async function sitDown({ objects = OBJECTS, target = 'stapler' }) {
  vi.spyOn(dividend, 'setUp').mockImplementation((...args) => {
    const opening = setUp(...args);
    const [first, ...rest] = opening.firstLap;
    return { ...opening, firstLap: [{ ...first, board: { id: 'X', objects }, target }, ...rest] };
  });
  const node = await startNode({ database: await freshDatabase(), chance: seededChance(7) });
  const { code, players } = await startTable(node, 'dividend', 6, FUTURES);
  return { node, code, players, tv: await connect(node.origin, code) };
}

async function sealAll(writer, text: string, channels = CHANNELS) {
  for (const channel of channels) await writer.does({ type: 'write', channel, text });
}

async function overheardByWriter(fussy: boolean) {
  const others = fussy ? ['kite', 'drum', 'soap', 'boot', 'vase'] : OBJECTS.slice(1);
  const { players } = await sitDown({ objects: ['stapler', ...others] });
  const [, writer, second, third] = players;
  if (fussy) {
    await second.does({ type: 'draft', channel: 'look', text: 'hinged' });
    await third.does({ type: 'write', channel: 'do', text: 'joins sheets' });
    await third.does({ type: 'reopen', channel: 'do' });
  }
  await sealAll(second, fussy ? 'hinged' : 'smallish', fussy ? CHANNELS.toReversed() : CHANNELS);
  for (const text of ['stapler', 'rake', 'kite']) {
    await writer.send({ type: 'write', channel: 'where', text });
    await writer.send({ type: 'reopen', channel: 'where' });
  }
  await writer.flush();
  return writer.frames;
}

async function overheardByTheRest(fussy: boolean) {
  const { node, code, players, tv } = await sitDown({ target: fussy ? 'rake' : 'stapler' });
  const [decoder, , look, writerOfDo, onlooker, other] = players;
  for (const player of players) {
    const own = player === look ? 'look' : player === writerOfDo ? 'do' : null;
    for (const channel of CHANNELS) {
      const text = fussy && channel === own ? 'toothed' : 'nearby';
      await player.does({ type: 'write', channel, text });
    }
  }
  await flush(players);
  if (fussy) await other.does({ type: 'hunch', object: 'mitten' });
  await decoder.does({ type: 'buy', channel: 'where' });
  await flush(players);
  await onlooker.does({ type: 'hunch', object: 'rake' });
  if (fussy) await other.does({ type: 'hunch', object: 'rake' });
  await flush([decoder, onlooker, tv]);
  return [decoder.frames, onlooker.frames, tv.frames, JSON.stringify(await node.api.view(code))];
}

test('a writer’s bytes do not depend on the board’s other objects, or on others’ slips', async () => {
  const plain = await overheardByWriter(false);
  expect(plain.join()).toContain('stapler');
  expect(await overheardByWriter(true)).toEqual(plain);
});

test('the decoder’s, an onlooker’s and the table’s bytes tell no target, unbought clue or hunch', async () => {
  const plain = await overheardByTheRest(false);
  expect(plain[2].join()).toContain('nearby');
  expect(await overheardByTheRest(true)).toEqual(plain);
});

test.each([
  ['the board', ({ ahead }) => ahead[0].board],
  ['another’s draft', ({ ahead }) => ahead[0].slips.look.text.length],
])('the writer’s comparison notices a leak of %s', async (_what, leak) => {
  vi.spyOn(dividend, 'me').mockImplementation((state, seat) => ({
    ...me(state, seat),
    leak: leak(state),
  }));
  expect(await overheardByWriter(true)).not.toEqual(await overheardByWriter(false));
});

test.each([
  ['the target', ({ round }) => round.target],
  ['an unbought clue', ({ round }) => round.slips.do.text],
  ['how many have a hunch', ({ round }) => Object.keys(round.hunches).length],
])('the table’s comparison notices a leak of %s', async (_what, leak) => {
  vi.spyOn(dividend, 'table').mockImplementation((state, deadline) => ({
    ...table(state, deadline),
    leak: leak(state),
  }));
  expect((await overheardByTheRest(true))[2]).not.toEqual((await overheardByTheRest(false))[2]);
});

test('a hunch is not stale within its round, and is in the next', async () => {
  const { players } = await sitDown({});
  const [decoder, , , , , onlooker] = players;
  for (const player of players) await sealAll(player, 'nearby');
  await flush(players);
  const { turn } = onlooker.view.table;
  const hunch = (object: string, at = turn) =>
    onlooker.socket.emitWithAck('act', {
      id: `${object} ${at}`,
      turn: at,
      action: { type: 'hunch', object },
    });

  await decoder.does({ type: 'buy', channel: 'where' });
  expect(await hunch('rake')).toEqual({ ok: true });
  expect(await hunch('rake', turn + 5)).toMatchObject({ code: 'stale' });
  await decoder.does({ type: 'pass' });
  await decoder.does({ type: 'next' });
  await onlooker.flush();
  expect(onlooker.view.me.role).toBe('onlooker');
  expect(await hunch(onlooker.view.table.board.objects[0])).toMatchObject({ code: 'stale' });
});

test('two can play Futures and not Classic, and the history tells the two apart', async () => {
  const node = await startNode();
  const { code, players } = await startTable(node, 'dividend', 2, FUTURES);
  const [host] = players;
  await playUntil(players);
  expect((await node.api.history(code)).games).toMatchObject([
    { rounds: 6, settings: { mode: 'futures' } },
  ]);

  await host.does({ type: 'rematch' });
  expect(host.view.room.capacity).toEqual({ least: 2, most: 12 });
  await host.does({ type: 'configure', settings: { mode: 'classic' } });
  expect(host.view.room).toMatchObject({
    capacity: { least: 3 },
    whyNotStart: { reason: 'too-few-players' },
  });
});
