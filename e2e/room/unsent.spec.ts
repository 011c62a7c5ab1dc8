import type { Page } from '@playwright/test';
import { begin } from '../clue/sitting';
import { clueField, type DividendView } from '../dividend/play';
import { checkScreen, expect, test } from '../party';
import { button, underWay } from './table';

/** Closes the page with no network, and opens the link again once there is some. */
async function comeBack(page: Page, meanwhile = async () => {}) {
  const [context, url] = [page.context(), page.url()];
  await page.close();
  await meanwhile();
  await context.setOffline(false);
  const next = await context.newPage();
  await next.goto(url);
  await button(next, 'Menu').waitFor();
  return next;
}

function keptAbout(page: Page, subject: string) {
  return page.evaluate(
    (subject) => Object.keys(localStorage).filter((key) => key.includes(subject)),
    subject,
  );
}

test('marks made with no network look unsent, outlive the page and are sent later, unlike a roll', async ({
  party,
}) => {
  const { code, game, ann } = await begin(party, { assist: 'off' });
  const page = await party.seat(code, ann);
  await button(page, /^Roll/).waitFor();
  await page.context().setOffline(true);
  await button(page, /^Roll/).click();
  await button(page, 'Notebook').click();
  await button(page, /^Rope, Bo:/).click();
  await button(page, /^Rope, Bo:/).click();
  await button(page, /^Knife, Cy:/).click();
  await expect(button(page, 'Rope, Bo: marked yes, not sent yet')).toBeVisible();
  await checkScreen(page, 'unsent-marks');

  const back = await comeBack(page);
  const [, bo, cy] = game.members;
  await expect
    .poll(() => game.me(ann).marks)
    .toEqual({ rope: { [bo.seat]: 'yes' }, knife: { [cy.seat]: 'no' } });
  await expect.poll(() => keptAbout(back, 'unsent')).toEqual([]);
  expect(game.table.phase).toBe('start');
});

for (const fate of ['stays open', 'is closed']) {
  test(`an unsent mark stays out of the next game’s notebook, if the page ${fate}`, async ({
    party,
  }) => {
    const { code, game, ann } = await begin(party, { assist: 'off' });
    const bo = game.members[1];
    let page = await party.seat(code, bo);
    await button(page, 'Notebook').click();
    await page.context().setOffline(true);
    await page.getByText('Connection lost.').waitFor();
    await button(page, /^Rope, Ann:/).click();

    const playAgain = async () => {
      const host = await party.connect(code, ann.token);
      for (const type of ['abandon', 'rematch', 'start']) await host.act({ type });
    };
    if (fate === 'is closed') page = await comeBack(page, playAgain);
    else await playAgain().then(() => page.context().setOffline(false));
    await expect.poll(() => keptAbout(page, 'unsent')).toEqual([]);

    // A page's actions arrive in order, so the old mark would be there before this one.
    await button(page, 'Notebook').click();
    await button(page, /^Knife, Ann:/).click();
    await expect.poll(() => game.me(bo).marks).toEqual({ knife: { [ann.seat]: 'no' } });
  });
}

test('a clue typed with no network looks unsent, outlives the page, and goes with its round', async ({
  party,
}) => {
  const { code, members, host } = await underWay(party, 'dividend');
  const line = await party.connect<DividendView>(code, members[1].token);
  let page = await party.seat(code, members[1]);
  await clueField(page, 'WHERE').waitFor();
  await page.context().setOffline(true);
  await clueField(page, 'WHERE').fill('far off');
  await expect(page.getByText('Not sent yet.')).toBeVisible();
  await checkScreen(page, 'unsent-draft');

  page = await comeBack(page);
  await line.until(({ me }) => me.slips.where.text === 'far off');
  await expect(clueField(page, 'WHERE')).toHaveValue('far off');
  await expect.poll(() => keptAbout(page, 'draft')).toEqual([]);

  await page.context().setOffline(true);
  await clueField(page, 'WHERE').fill('too late');
  page = await comeBack(page, async () => {
    for (const type of ['abandon', 'rematch', 'start']) await host.act({ type });
  });
  await expect.poll(() => keptAbout(page, 'draft')).toEqual([]);
  await expect(page.getByText('too late')).toBeHidden();
});
