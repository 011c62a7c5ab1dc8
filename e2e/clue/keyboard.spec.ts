import { isRoom, SUSPECTS, WEAPONS, type Card } from '@parlour/clue/rules';
import type { Locator, Page } from '@playwright/test';
import { expect, test, topLine } from '../party';
import { button, Sitting, titled } from './sitting';

const MOST_PRESSES = 40;

async function pressUntilOn(page: Page, key: string, target: Locator) {
  await target.first().waitFor();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await target.evaluateAll((all) => all.some((each) => each === document.activeElement)))
      return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

test('a game is played from the lobby to a win by keyboard alone, and each event is announced', async ({
  party,
}) => {
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy']);
  const ann = members[0]!;
  const page = await party.seat(code, ann, { hasTouch: false });
  const game = await Sitting.at(party, code, members);

  const press = async (name: string | RegExp) => {
    await pressUntilOn(page, 'Tab', button(page, name));
    await page.keyboard.press('Enter');
  };
  const choose = async (cards: readonly Card[]) => {
    for (const card of cards) {
      const radio = page.getByRole('radio', { name: titled(card) });
      await pressUntilOn(
        page,
        'Tab',
        page.getByRole('group').filter({ has: radio }).getByRole('radio'),
      );
      await pressUntilOn(page, 'ArrowRight', radio);
      await page.keyboard.press('Space');
    }
  };

  await game.after(() => press('Start the game'));
  await game.after(() => press('Roll the die'));
  await press('All squares');
  await game.after(() => press(/^Column \d+, row \d+/), 2);
  await expect(page.locator('[data-announcer]')).toContainText(/You rolled \d and/);

  await press('Notebook');
  await pressUntilOn(page, 'Tab', button(page, /^Miss Scarlet, Ann/));
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => game.me(ann).marks).toEqual({ mustard: { [members[1]!.seat]: 'no' } });
  await press('Board');

  // The others name Ann's own cards, so that she is soon asked to show one.
  const { hand } = game.me(ann);
  const bait = [
    SUSPECTS.find((card) => hand.includes(card)) ?? 'plum',
    WEAPONS.find((card) => hand.includes(card)) ?? 'rope',
    'hall',
  ] as const;
  const suggested = () =>
    game.table.log.some(({ type, by }) => type === 'suggestion' && by === ann.seat);
  const canBeBaited = hand.some((card) => !isRoom(card));
  const mayAccuse = () =>
    suggested() &&
    (game.me(ann).shown.length > 0 || !canBeBaited) &&
    game.me(ann).can.includes('accuse');
  while (!mayAccuse()) {
    const { phase } = game.table;
    if (game.awaited !== ann) await game.step('lounge', bait);
    else if (phase === 'start') await game.after(() => press('Roll the die'));
    else if (phase === 'disprove') await game.after(() => press(/^Show (?!notes)/));
    else if (phase === 'end') await game.after(() => press('End turn'));
    else if (phase === 'suggest') {
      await choose(['green', 'knife']);
      await game.after(() => press('Suggest'));
    } else if (game.me(ann).destinations.some(isRoom)) await game.after(() => press(/^Enter the/));
    else await game.after(() => press(/^Towards the Lounge/), 2);
  }

  await press('Accuse');
  await choose(game.solution);
  await press('Continue');
  await press('Accuse and open the envelope');
  await expect(topLine(page)).toHaveText('You win!');
});
