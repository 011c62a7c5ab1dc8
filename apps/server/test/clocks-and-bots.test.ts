import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededChance } from '@parlour/engine';
import { nextMove } from '@parlour/testbed';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BotPool } from '../src/bots/pool';
import { systemTime } from '../src/time';
import { ManualTime } from './harness/manual-time';
import { freshDatabase, startNode } from './harness/node';
import { connect, playUntil, seatTable, startTable } from './harness/table';

async function withClockRunning(node) {
  const table = await startTable(node, 'dividend');
  await playUntil(table.players, () => table.host.view.table.phase === 'shopping');
  expect(table.host.view.table.deadline).toBeNull();
  await table.host.does({ type: 'buy', channel: 'where' });
  return table;
}

/** A room takes commands in order, so any move that fell due is in view once a later one is done. */
async function phaseAfter(millis, node, witness) {
  node.time.advance(millis);
  await witness.does({ type: 'mark', card: 'rope', column: 'envelope', mark: 'maybe' });
  return witness.view.table.phase;
}

describe('clocks', () => {
  test('time runs out into the last call, and then the server passes', async () => {
    const node = await startNode();
    const { host } = await withClockRunning(node);
    const { turn } = host.view.table;
    expect(host.view.table.deadline).toBe(node.time.now() + 30_000);

    node.time.advance(30_000);
    await host.until(({ table }) => table.phase === 'last-call');
    expect(host.view.table).toMatchObject({ turn, deadline: node.time.now() + 5000 });
    node.time.advance(5000);
    await host.until(({ table }) => table.phase === 'reveal');
    expect(host.view.table).toMatchObject({ deadline: null, ledger: [{ guess: null }] });
  });

  test('the purchase after a refund has a whole clock too', async () => {
    const node = await startNode();
    const {
      players: [ann, bo],
    } = await withClockRunning(node);
    await bo.does({ type: 'challenge', channel: 'where' });
    node.time.advance(25_000);
    await ann.does({ type: 'buy', channel: 'look' });
    expect(ann.view.table.deadline).toBe(node.time.now() + 30_000);
  });

  test('a clock stopped by a pause or a rewrite goes on with what was left', async () => {
    const node = await startNode();
    const {
      players: [ann, bo, cy],
    } = await withClockRunning(node);
    node.time.advance(10_000);
    await ann.does({ type: 'pause' });
    expect(ann.view.table.deadline).toBeNull();
    node.time.advance(600_000);
    await ann.does({ type: 'resume' });
    expect(ann.view.table.deadline).toBe(node.time.now() + 20_000);

    node.time.advance(5000);
    await bo.does({ type: 'reopen', channel: 'look' });
    node.time.advance(600_000);
    await cy.does({ type: 'write', channel: 'look', text: 'smallish' });
    expect(cy.view.table.deadline).toBe(node.time.now() + 15_000);
  });

  test.each([
    ['keeps its deadline', 10_000, 'shopping', 20_000],
    ['runs out if a little overdue', 45_000, 'last-call', 5000],
    ['starts afresh if over 15 seconds overdue', 45_001, 'shopping', 30_000],
  ])('across a restart a clock %s', async (_name, outage, phase, left) => {
    const first = await startNode({ database: await freshDatabase() });
    const { code, host } = await withClockRunning(first);
    await first.close();
    const time = new ManualTime(first.time.now() + outage);
    const node = await startNode({ database: first.database, time });
    const back = await connect(node.origin, code, host.token);
    await back.does({ type: 'lock', locked: true });
    expect(back.view.table).toMatchObject({ phase, deadline: time.now() + left });
  });

  test('a due clock is found and run out though nobody has come back', async () => {
    const first = await startNode({ database: await freshDatabase() });
    const { code } = await withClockRunning(first);
    await first.close();
    const time = new ManualTime(first.time.now() + 31_000);
    const { store } = await startNode({ database: first.database, time });
    await expect
      .poll(async () => (await store.exportRoom(code)).dueAt, { timeout: 20_000 })
      .toBe(time.now() + 5000);
  });

  test('Clue’s clock waits while nobody is connected', async () => {
    const node = await startNode();
    const { code, players } = await startTable(node, 'clue', 3, { seconds: 20 });
    const spectator = await connect(node.origin, code);
    node.time.advance(5000);
    for (const player of players) player.close();
    await spectator.until(({ table }) => table.deadline === null);
    node.time.advance(3_600_000);

    await connect(node.origin, code, players[1].token);
    await spectator.until(({ table }) => table.deadline !== null);
    expect(spectator.view.table).toMatchObject({ log: [], deadline: node.time.now() + 15_000 });
  });

  test('after a whole round of clocks running out, the room pauses', async () => {
    const node = await startNode();
    const { host } = await startTable(node, 'clue', 3, { seconds: 5 });
    while (!host.view.room.paused) {
      const { turn } = host.view.table;
      node.time.advance(5000);
      await host.until(({ table }) => table.turn > turn);
    }
    expect(host.view.table).toMatchObject({ current: host.seat, phase: 'start', deadline: null });
    expect(host.view.room.notices.at(-1).type).toBe('deserted');
  });
});

describe('bots', () => {
  test('one person plays two bots, which think in threads, to the end', async () => {
    const node = await startNode({ time: systemTime });
    const { code, host } = await seatTable(node, 'clue', 1, { botSeconds: 0 });
    for (const level of ['master', 'sleuth']) await host.does({ type: 'add-bot', level });
    await host.does({ type: 'start' });
    const chance = seededChance(1);
    const mine = ({ room, table }) =>
      room.status !== 'playing' || (table.asking ?? table.current) === host.seat;
    while ((await host.until(mine)).room.status === 'playing') {
      await host.does(nextMove(host.view, chance, Infinity));
    }
    expect(host.view.table.log.at(-1)).toMatchObject({ type: 'accusation' });
    expect((await node.api.record(code, 1)).bots).toEqual({ s2: 'master', s3: 'sleuth' });
  });

  test.each(['kick', 'stand-in'])('after %s at the moment to act, the bot acts', async (type) => {
    const node = await startNode({ time: systemTime });
    const { players } = await startTable(node, 'clue', 3, { botSeconds: 0 });
    const [ann, bo] = players;
    await playUntil(players, () => ann.view.table.current === bo.seat, { patience: Infinity });
    await ann.does({ type, seat: bo.seat });
    await ann.until(({ table }) => table.log.some(({ by }) => by === bo.seat));
  });

  test('a bot is given its seat’s view and nothing else', async () => {
    const think = vi.fn(async () => null);
    const { host } = await startTable(await startNode({ minds: { think } }), 'clue');
    await host.does({ type: 'stand-in', seat: host.seat });
    const { seat, host: _host, can: _can, ...me } = host.view.me;
    expect(think.mock.calls[0][1]).toEqual({
      seat,
      level: 'sleuth',
      standIn: true,
      settings: host.view.room.settings,
      table: host.view.table,
      me: { ...me, can: ['roll', 'accuse', 'mark'] },
    });
  });

  test.each([
    null,
    { type: 'end' },
    { type: 'mark', card: 'rope', column: 's1', mark: 'no' },
    'junk',
  ])('a bot that answers %j makes a plain legal move', async (action) => {
    const node = await startNode({ minds: { think: async () => action } });
    const { host } = await startTable(node, 'clue');
    await host.does({ type: 'stand-in', seat: host.seat });
    node.time.advance(1500);
    await host.until(({ table }) => table.phase === 'move');
  });

  test('a bot that has decided waits for its pace before it moves', async () => {
    const node = await startNode({ minds: { think: async () => ({ type: 'roll' }) } });
    const { players, host } = await startTable(node, 'clue');
    await host.does({ type: 'stand-in', seat: host.seat });
    expect(await phaseAfter(1499, node, players[1])).toBe('start');
    expect(await phaseAfter(1, node, players[1])).toBe('move');
  });

  describe.each([
    ['one card', (fitting) => fitting === 1],
    ['several cards', (fitting) => fitting > 1],
  ])('with %s to show', (_cards, isWanted) => {
    test.each([
      ['at once', async (_game, { me }) => ({ type: 'show', card: me.showable[0] })],
      ['never', () => new Promise(() => {})],
    ])('a bot that decides %s shows its card at the same time', async (_when, think) => {
      const database = await freshDatabase();
      const node = await startNode({ database, minds: { think }, chance: seededChance(1) });
      const { players, host } = await startTable(node, 'clue');
      const asked = () => players.slice(1).find(({ view }) => isWanted(view.me.showable.length));
      await playUntil(players, asked, { patience: Infinity });
      await host.does({ type: 'stand-in', seat: asked().seat });
      expect(await phaseAfter(1499, node, host)).toBe('disprove');
      expect(await phaseAfter(1, node, host)).toBe('end');
    });
  });

  test.each(['reconnects', 'taps', 'takes it back'])(
    'a stand-in hands back when its owner %s',
    async (how) => {
      const node = await startNode();
      const { code, host } = await startTable(node, 'clue');
      await host.does({ type: 'stand-in', seat: host.seat });
      expect(host.view.room.seats[0].standIn).toBe(true);
      if (how === 'reconnects') await connect(node.origin, code, host.token);
      else await host.does({ type: how === 'taps' ? 'roll' : 'take-back' });
      await host.until(({ room }) => !room.seats[0].standIn);
    },
  );

  test('bots wait while every seat in play is a stand-in', async () => {
    const node = await startNode({ minds: { think: async () => null } });
    const { players, host } = await startTable(node, 'clue');
    for (const { seat } of players) await host.does({ type: 'stand-in', seat });
    node.time.advance(60_000);
    await players[2].does({ type: 'take-back' });
    expect(players[2].view.table.phase).toBe('start');
    node.time.advance(1500);
    await host.until(({ table }) => table.phase === 'move');
  });

  test('a thread that throws or never answers gives no move, and the next question is answered', async () => {
    const file = join(mkdtempSync(join(tmpdir(), 'parlour-bot-')), 'worker.mjs');
    writeFileSync(
      file,
      `export function loaded() {} export default ({ seed }) => { while (seed === 1); if (seed === 2) throw new Error(); return seed; };`,
    );
    const warn = vi.fn();
    const pool = new BotPool(file, { warn }, 3000);
    onTestFinished(() => pool.close());
    const answers = [];
    for (const seed of [1, 2, 3]) answers.push(await pool.think('clue', {}, seed));
    expect(answers).toEqual([null, null, 3]);
    expect(warn).toHaveBeenCalledTimes(2);
  });
});
