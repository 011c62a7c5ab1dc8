import { ServerProcess } from '@parlour/testbed';
import { begin } from '../clue/sitting';
import { expect, Party, test } from '.';

async function dealOf(party: Party) {
  const { game } = await begin(party);
  await game.act({ type: 'roll' });
  return { hands: game.members.map((member) => game.me(member).hand), roll: game.table.roll };
}

test('a seed fixes the tests’ deal, and no seed reaches a served Parlour', async ({
  party,
  browser,
}) => {
  const usual = await dealOf(party);
  expect(await dealOf(party)).toEqual(usual);
  await party.deal(-1);
  expect(await dealOf(party)).not.toEqual(usual);

  const served = await ServerProcess.start({ DEAL: '1' });
  const guests = new Party(browser, served);
  try {
    expect(await dealOf(guests)).not.toEqual(await dealOf(guests));
  } finally {
    await guests.end();
    await served.dispose();
  }
});

test('the tests can wait out a clock', async ({ party }) => {
  const { game } = await begin(party, { seconds: 300 });
  await game.after(() => party.wait(300_000));
  expect(game.table.log.at(-1)).toMatchObject({ timedOut: true });
});
