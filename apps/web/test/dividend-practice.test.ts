import { expect, test } from 'vitest';
import { COURSES } from '../src/dividend/practice/lessons';
import { PracticeTable } from '../src/dividend/practice/practice-table';

test.each([
  ['en', 0],
  ['en', 1],
  ['es', 0],
  ['es', 1],
] as const)('the ready-made clues in %s, draw %i, pass the real check', (locale, draw) => {
  const practice = new PracticeTable(COURSES[locale], { below: () => draw });
  let session = practice.open();
  for (let round = 0; round < 3; round++) {
    expect(session.phase).toBe('shopping');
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
