import { checkOf } from '@parlour/dividend/check';
import { expect, test } from 'vitest';
import { courseOf } from '../src/games/dividend/practice/lessons';
import { PracticeTable } from '../src/games/dividend/practice/practice-table';
import { LOCALES, readerOf } from './reader';

const DRAWS = Object.keys(LOCALES.names).flatMap((locale) => [0, 1].map((draw) => [locale, draw]));

function tableOf(locale, draw, mode) {
  const course = courseOf(readerOf(locale), locale, mode);
  return new PracticeTable(course, { below: () => draw }, checkOf(course.language));
}

test.each(DRAWS)('the ready-made clues in %s, draw %i, pass the real check', (locale, draw) => {
  const practice = tableOf(locale, draw, 'classic');
  let session = practice.open();
  for (let round = 0; round < 3; round++) {
    expect(session.phase).toBe('shopping');
    expect(new Set(session.round.board.objects).size).toBe(6);
    for (const action of [
      { type: 'guess', object: session.round.target },
      { type: 'next' },
    ] as const) {
      const next = practice.play(session, action);
      if ('code' in next) throw new Error(next.message);
      session = next;
    }
  }
  expect(practice.view(session)).toMatchObject({ table: { points: 15 }, me: { role: 'helper' } });
});

test.each(DRAWS)(
  'Futures in %s, draw %i, has the visitor write, decode and look on',
  (locale, draw) => {
    const practice = tableOf(locale, draw, 'futures');
    let session = practice.open();
    const roles = [practice.view(session).me.role];
    const play = (...actions) => {
      for (const action of actions) session = practice.play(session, action);
      roles.push(practice.view(session).me.role);
    };
    play(...['where', 'look', 'do'].map((channel) => ({ type: 'write', channel, text: 'zzz' })));
    play({ type: 'pass' }, { type: 'next' });
    session = practice.standInMoves(session);
    expect(practice.standInMoves(session)).toBeNull();
    session = practice.standInMoves(
      practice.play(session, { type: 'hunch', object: session.round.target }),
    );
    play({ type: 'next' });
    expect(roles).toEqual(['writer', 'decoder', 'onlooker', 'author']);
  },
);
