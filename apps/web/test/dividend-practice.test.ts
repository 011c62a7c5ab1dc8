import { checkOf } from '@parlour/dividend/check';
import { onSale } from '@parlour/dividend/table';
import { expect, test } from 'vitest';
import { adviceAt } from '../src/games/dividend/practice/advice';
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

test('however the visitor spends, the coach offers only what is on sale', () => {
  const practice = tableOf('en', 0, 'classic');
  const fits = {
    first: (forSale) => forSale.includes('where'),
    firstBought: (forSale) => forSale.length === 1,
    second: (forSale) => forSale.includes('where') && forSale.includes('look'),
    third: (forSale) => forSale.includes('do'),
    short: (forSale) => forSale.length > 0 && !forSale.includes('do'),
    more: (forSale) => forSale.length === 1,
    soldOut: (forSale) => forSale.length === 0,
  };
  const given = new Set();
  const explore = (session) => {
    if (session.phase !== 'shopping') return;
    const { table } = practice.view(session);
    const advice = adviceAt(table, 'classic');
    given.add(advice);
    expect(fits[advice](onSale(table)), `${advice} with ${table.purse} coins`).toBe(true);
    for (const channel of onSale(table)) explore(practice.play(session, { type: 'buy', channel }));
    explore(practice.play(practice.play(session, { type: 'pass' }), { type: 'next' }));
  };
  explore(practice.open());
  expect([...given].sort()).toEqual(Object.keys(fits).sort());
});
