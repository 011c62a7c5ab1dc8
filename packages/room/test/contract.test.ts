import { clue } from '@parlour/clue';
import { dividend } from '@parlour/dividend';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { enlist, unattendedDeadline } from '../src';
import { Evening } from './evening';

const withSchemas = (game, schemas) => ({ ...game, schemas: { ...game.schemas, ...schemas } });

function started(game, options = {}) {
  const evening = new Evening(game.id, { games: enlist([game]), players: 4, ...options });
  expect(evening.act('s1', { type: 'start' })).toBe('ok');
  return evening;
}

describe('a game is not enlisted', () => {
  const { action, me, summary, record } = clue.schemas;
  const text = z.string();
  test.each([
    [withSchemas(clue, { action: action.or(z.object({ type: z.literal('pick') })) }), '"pick"'],
    [withSchemas(clue, { action: z.object({ type: z.enum(['hop', 'say']) }) }), 'action "say"'],
    [withSchemas(clue, { me: me.or(z.object({ seat: text.optional() })) }), '`me` "seat"'],
    [withSchemas(clue, { summary: summary.extend({ names: text }) }), 'summary’s field "names"'],
    [withSchemas(clue, { record: record.extend({ review: text }) }), 'record’s field "review"'],
    [{ ...clue, liveSettings: ['secnods'] }, '"secnods" is no setting'],
    [{ ...clue, defaults: { ...clue.defaults, extra: 1 } }, 'its defaults fail'],
    [{ ...dividend, leaversSeat: 'played-by-bot' }, 'no `bots`'],
    [{ ...clue, leaversSeat: 'removed' }, 'no `depart`'],
  ])('with fault %#, which the error names', (game, cause) => {
    expect(() => enlist([game])).toThrow(cause);
  });

  test('twice', () => {
    expect(() => enlist([clue, dividend, clue])).toThrow('"clue" cannot be served: another game');
  });
});

test('settings that are lists or objects are compared by value', () => {
  const evening = started({
    ...withSchemas(clue, {
      settings: clue.schemas.settings.extend({ house: z.record(z.string(), z.array(z.int())) }),
    }),
    defaults: { ...clue.defaults, house: { a: [1, 2], b: [] } },
  });
  const configure = (settings) => evening.act('s1', { type: 'configure', settings });
  expect(configure({ seconds: 20 })).toBe('ok');
  expect(configure({ seconds: 40, house: { b: [], a: [1, 2] } })).toBe('ok');
  for (const house of [{ a: [2, 1], b: [] }, { a: [1, 2] }, { a: [1, 2], c: [] }]) {
    expect(configure({ house })).toBe('illegal not-in-lobby');
  }
  expect(evening.room.settings.seconds).toBe(40);
});

describe('bots decide neither what becomes of a leaver’s seat nor whether clocks wait', () => {
  const withBots = { ...dividend, bots: { ...clue.bots, contenders: ({ players }) => players } };

  function shopping(game) {
    const evening = started(game);
    for (const [channel, { writer }] of Object.entries(evening.view('s2').me.slips)) {
      evening.act(writer, { type: 'write', channel, text: 'zzz' });
    }
    expect(evening.act('s1', { type: 'buy', channel: 'where' })).toBe('ok');
    return evening;
  }

  test('a seat that is removed is removed, bots or none', () => {
    const evening = started(withBots);
    evening.act('s4', { type: 'leave' });
    expect(evening.view().room.seats.map(({ id }) => id)).toEqual(['s1', 's2', 's3']);
    expect(evening.view().table.rounds).toBe(3);
  });

  test('a seat that a bot plays on stays in the game', () => {
    const evening = started({ ...withBots, leaversSeat: 'played-by-bot' });
    evening.act('s4', { type: 'leave' });
    expect(evening.view().room.seats.at(-1)).toMatchObject({ id: 's4', bot: 'sleuth' });
    expect(evening.view().table.rounds).toBe(4);
  });

  test.each([
    ['run on with bots', withBots, true],
    ['wait without bots', { ...dividend, unattendedClocks: 'wait' }, false],
  ])('unattended clocks can %s', (_, game, runs) => {
    const evening = shopping(game);
    const { deadline } = evening.view().table;
    expect(unattendedDeadline(evening.room, evening.games)).toBe(runs ? deadline : null);
    for (const member of [...evening.online]) evening.drop(member);
    evening.wait(30_000);
    expect(evening.view(null).table.phase).toBe(runs ? 'last-call' : 'shopping');
  });
});

test('the view says whom the table waits for, from the lobby to the next game', () => {
  const evening = new Evening('dividend', { players: 2 });
  const waiting = () => {
    const { waitingFor, waitingForHost } = evening.view(null).room;
    return [...waitingFor, ...(waitingForHost ? ['as host'] : [])].join(' ');
  };
  expect(waiting()).toBe('');
  evening.join();
  evening.join();
  expect(waiting()).toBe('s1 as host');
  evening.act('s1', { type: 'start' });
  evening.act('s1', { type: 'pass-host', seat: 's3' });
  evening.act('s2', { type: 'write', channel: 'where', text: 'zzz' });
  expect(waiting()).toBe('s2 s3 s4');
  evening.act('s3', { type: 'pause' });
  expect(waiting()).toBe('s3 as host');
  evening.act('s3', { type: 'resume' });
  evening.act('s3', { type: 'write', channel: 'look', text: 'zzz' });
  evening.act('s4', { type: 'write', channel: 'do', text: 'zzz' });
  expect(waiting()).toBe('s1');
  evening.act('s1', { type: 'pass' });
  evening.act('s1', { type: 'leave' });
  expect(waiting()).toBe('s3 as host');
  evening.act('s3', { type: 'abandon' });
  expect(waiting()).toBe('s3 as host');
});
