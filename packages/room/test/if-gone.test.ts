import { expect, test } from 'vitest';
import { Evening } from './evening';

const outcomes = (evening: Evening) => evening.view().room.seats.map(({ ifGone }) => ifGone);

test('in the Dividend a leaver’s round is dropped, and the third player’s going ends it', () => {
  const evening = new Evening('dividend', { players: 4 });
  expect(outcomes(evening)).toEqual([null, null, null, null]);
  evening.act('s1', { type: 'start' });
  for (const channel of ['where', 'look', 'do']) {
    evening.act(evening.view('s2').me.slips[channel].writer, {
      type: 'write',
      channel,
      text: 'zzz',
    });
  }
  evening.act('s1', { type: 'pass' });
  expect(outcomes(evening)).toEqual(['goes-on', 'drops-round', 'drops-round', 'drops-round']);
  evening.act('s4', { type: 'leave' });
  expect(outcomes(evening)).toEqual(Array(3).fill('ends-unfinished'));
});

test('in Clue a bot plays on, unless the last person goes', () => {
  const evening = new Evening('clue', { players: 3 });
  evening.act('s1', { type: 'start' });
  evening.drop('s2');
  expect(outcomes(evening)).toEqual(Array(3).fill('played-by-bot'));
  expect(evening.view().room.heir).toBe('s3');
  for (const seat of ['s1', 's2']) evening.act(seat, { type: 'leave' });
  expect(outcomes(evening)).toEqual([null, null, 'ends-unfinished']);
  evening.act('s3', { type: 'leave' });
  expect(evening.view().room.status).toBe('finished');
});
