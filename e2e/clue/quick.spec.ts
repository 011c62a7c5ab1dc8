import { isRoom, nearestTo, stepsBetween } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import { checkScreen, expect, expectNoScroll, startGame, test, topLine } from '../party';
import { accuse, begin, button, choose, Sitting, titled } from './sitting';

test('three phones and a TV play Quick Clue, where a child has more help than a parent', async ({
  party,
}) => {
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy']);
  const game = await Sitting.at(party, code, members);
  const phones: Page[] = [];
  for (const member of members) phones.push(await party.seat(code, member));
  const [ann, bo, cy] = phones;
  const tv = await party.tv(code);

  await ann.getByRole('radio', { name: /^Quick/ }).check();
  await button(ann, 'Change the house rules').click();
  await expect(ann.getByRole('radio', { name: 'By itself' })).toBeChecked();
  await expect(ann.getByRole('radio', { name: 'The whole roll' })).toBeHidden();
  await checkScreen(ann, 'quick-lobby');
  await test.step('Quick’s note does not contradict a house rule', async () => {
    await ann.getByRole('radio', { name: 'You choose' }).check();
    await expect(tv.getByText('No die, and a suggestion every turn.')).toBeVisible();
    await ann.getByRole('radio', { name: 'By itself' }).check();
    await expect(tv.getByText('No die, cards show themselves')).toBeVisible();
  });
  await test.step('nor do the rules', async () => {
    await ann.getByRole('radio', { name: 'All who can' }).check();
    await tv.getByRole('button', { name: 'Rules' }).click();
    await expect(tv.getByRole('dialog')).toContainText('Everyone who has any shows one');
    await ann.getByRole('radio', { name: 'The first who can' }).check();
    await expect(tv.getByRole('dialog')).toContainText('The first who has any shows one');
    await tv.keyboard.press('Escape');
  });
  await button(ann, 'Give someone more or less help').click();
  await test.step('a second seat’s help, tapped before the first is answered, keeps the first', async () => {
    const help = (name: string, level: string) =>
      ann.getByRole('group', { name }).getByLabel(level).elementHandle();
    const taps = [await help('Bo’s notebook', 'Deductions'), await help('Ann’s notebook', 'Blank')];
    // The page is drawn between the taps, but no message can arrive.
    await ann.evaluate(async (radios) => {
      for (const radio of radios) await Promise.resolve(radio.click());
    }, taps);
    for (const page of [cy, tv]) {
      await expect(page.getByText('Ann’s notebook: Blank')).toBeVisible();
      await expect(page.getByText('Bo’s notebook: Deductions')).toBeVisible();
    }
  });
  await checkScreen(ann, 'quick-lobby-help');
  await checkScreen(tv, 'quick-tv-lobby');
  await expect(tv.getByText('Time for each decision')).toBeInViewport({ ratio: 1 });
  await game.after(() => startGame(ann));

  await test.step('a turn is a room and a suggestion, which is answered at once', async () => {
    await expect(topLine(ann)).toHaveText('Your turn: choose a room');
    await expect(topLine(tv)).toHaveText('Ann is choosing a room');
    await expect(button(ann, /^Enter /)).toHaveCount(9);
    await expect(ann.getByRole('note'), 'no tip lies half beneath the rooms').toBeHidden();
    await expect(ann.getByText(/three cards that nobody holds/)).toBeInViewport({ ratio: 1 });
    await checkScreen(ann, 'quick-start');
    // A room of Bo's, or else of Cy's, so that somebody must answer; and Cy is summoned there.
    const shower = members.slice(1).find((member) => game.me(member).hand.some(isRoom));
    const room = game.me(shower).hand.find(isRoom);
    await game.after(() => button(ann, titled(room, 'Enter ')).click());
    await expect(tv.locator('[data-token=scarlet]')).toHaveAttribute('data-place', room);
    await choose(ann, ['white', game.solution[1]]);
    await game.after(() => button(ann, 'Suggest').click());
    await expect(topLine(ann)).toHaveText('End your turn, or accuse');

    for (const { from, card } of game.me(members[0]).seen) {
      const phone = phones[members.findIndex(({ seat }) => seat === from)];
      await button(phone, 'Tap to see what you showed Ann').click();
      await expect(phone.getByText(titled(card, 'You showed '))).toBeVisible();
      await checkScreen(phone, 'quick-shown');
    }
    await checkScreen(tv, 'quick-tv');
    await expectNoScroll(tv);
    await game.after(() => button(ann, 'End turn').click());
  });

  await test.step('each has the notebook that was set for them', async () => {
    for (const phone of phones) await button(phone, 'Notebook').click();
    await expect(bo.getByRole('table')).toContainText(/\d%|\d\d/);
    await expect(cy.getByRole('table')).not.toContainText(/\d%|\d\d/);
    const inked = (phone: Page) =>
      phone.getByRole('table').getByRole('button', { name: /has it|does not/ });
    await expect(inked(cy).first()).toBeVisible();
    await expect(inked(ann)).toHaveCount(0);
  });

  await test.step('after the first, a room can be chosen from the notebook, and the passage is one of them', async () => {
    await button(bo, 'Your move: back to the board').click();
    await game.after(() => button(bo, 'Enter the Kitchen').click());
    await choose(bo, ['mustard', 'rope']);
    await game.after(() => button(bo, 'Suggest').click());
    await game.after(() => button(bo, 'End turn').click());
    await cy.goBack();
    await expect(button(cy, 'Board')).toHaveAttribute('aria-pressed', 'true');
    await expect(topLine(cy)).toHaveText('You were summoned: suggest here, or move on');
    await checkScreen(cy, 'quick-summoned');
    await button(cy, 'Suggest here').click();
    await choose(cy, ['white', 'rope']);
    await game.after(() => button(cy, 'Suggest').click());
    await game.after(() => button(cy, 'End turn').click());
    await game.act({ type: 'move', to: game.me(members[0]).destinations[0] });
    await game.act({ type: 'suggest', suspect: 'scarlet', weapon: 'rope' });
    await game.act({ type: 'end' });
    await expect(button(bo, /^Enter /)).toHaveCount(4);
    await checkScreen(bo, 'quick-corner');
    await button(bo, 'Notebook').click();
    await game.after(() => button(bo, 'Study secret passage').click());
    await game.act({ type: 'suggest', suspect: 'plum', weapon: 'rope' });
  });

  await accuse(bo, game.solution);
  await expect(topLine(tv)).toHaveText('Bo wins!');
  await cy.getByRole('link', { name: 'Review this game' }).click();
  await cy.getByRole('button', { name: /^Next/ }).first().click();
  await expect(
    cy
      .getByRole('main')
      .getByText(/^Ann went to the /)
      .first(),
  ).toBeVisible();

  await test.step('the review and its step outlast a reload, are in its link, and go when it is left', async () => {
    const { review } = (await party.api.history(code)).games[0];
    await expect(cy).toHaveURL(`/r/${code}#review=${review}&step=1`);
    await expect(cy.getByTestId('link')).toContainText(`/review/${review}#step=1`);
    await cy.reload();
    await expect(cy.getByRole('slider')).toHaveValue('1');
    await checkScreen(cy, 'quick-review');
    await cy.goBack();
    await expect(topLine(cy)).toHaveText('Bo wins!');
    await expect(cy).toHaveURL(`/r/${code}`);
    await cy.getByRole('link', { name: 'Review this game' }).click();
    await expect(cy.getByRole('slider')).toHaveValue('0');
  });

  await test.step('after a reload, Back closes the review and then the log beneath it, for good', async () => {
    await cy.goBack();
    await button(cy, 'Log').click();
    await cy.getByRole('link', { name: 'Review this game' }).click();
    await expect(cy).toHaveURL(/#review=/);
    await cy.reload();
    await expect(cy.getByRole('slider')).toBeVisible();
    await cy.goBack();
    await expect(button(cy, 'Log')).toHaveAttribute('aria-pressed', 'true');
    await cy.goBack();
    await expect(cy.getByRole('link', { name: 'Review this game' })).toBeVisible();
    await expect(button(cy, 'Log')).toHaveAttribute('aria-pressed', 'false');
    await expect(cy).toHaveURL(`/r/${code}`);
  });
});

test('the room that a player is heading for stays chosen, so that a corridor turn is one tap', async ({
  party,
}) => {
  const { code, game, ann } = await begin(party);
  const phone = await party.seat(code, ann);
  const roundToAnn = async () => {
    while (game.awaited !== ann || game.table.phase !== 'start') {
      await game.step('kitchen', ['plum', 'rope', 'kitchen']);
    }
  };

  // No room is within one roll of the start, and the Conservatory is beyond three.
  await game.after(() => button(phone, 'Roll the die').click());
  await game.after(() => button(phone, /^Towards the Conservatory/).click(), 2);
  await roundToAnn();
  await phone.reload();
  await expect(button(phone, 'Roll on towards the Conservatory')).toBeVisible();
  await checkScreen(phone, 'clue-roll-on');

  const away = stepsBetween(game.placeOf(ann), 'conservatory');
  await game.after(() => button(phone, 'Roll on towards the Conservatory').click());
  const { destinations } = game.me(ann);
  if (destinations.some(isRoom)) {
    // The roll opens another room, which is for the player to take or leave.
    await phone.waitForTimeout(1500);
    await game.after(() => phone.locator('[aria-current][aria-label^=Towards]').click(), 2);
  }
  await expect(topLine(phone)).toHaveText('Waiting for Bo to roll');
  await expect.poll(() => game.placeOf(ann)).toBe(nearestTo('conservatory', destinations));
  expect(stepsBetween(game.placeOf(ann), 'conservatory')).toBeLessThan(away);
});

test('the solo game lets its player choose the way to play, the rivals and the help', async ({
  party,
}) => {
  const phone = await party.phone();
  await phone.goto('/');
  await button(phone, /^Play Clue against bots/).click();
  for (const name of ['4', 'Master', 'Facts'])
    await phone.getByRole('radio', { name, exact: true }).check();
  await checkScreen(phone, 'solo');
  await button(phone, 'Deal the cards').click();
  await expect(topLine(phone)).toHaveText('Your turn: choose a room');
  const { room } = await party.api.view(phone.url().split('/').at(-1));
  expect(room.settings).toMatchObject({ movement: 'rooms', showing: 'auto', assist: 'facts' });
  expect(room.seats.map(({ bot }) => bot)).toEqual([null, ...Array(4).fill('master')]);
});
