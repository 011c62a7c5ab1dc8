import type { Page } from '@playwright/test';
import { expect, snap, test, topLine } from '../party';
import { button, guess, sealBySocket, send, started } from './play';

const ledgerOn = (page: Page) =>
  page.getByRole('table', { name: 'The ledger' }).locator('tbody tr');

test('with a leaver and an early end, the phone, the TV, the review and the file have one ledger', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, ['Ann', 'Bo', 'Cy', 'Di']);
  const [ann, bo, cy, di] = lines;
  await sealBySocket(bo);
  await send(ann, { type: 'buy', channel: 'where' });
  await send(ann, { type: 'guess', object: bo.view.me.target });
  await send(di, { type: 'leave' });
  await send(ann, { type: 'next' });
  await sealBySocket(cy);
  await send(bo, { type: 'buy', channel: 'look' });
  await send(ann, { type: 'abandon' });

  const review = await party.phone();
  await review.goto(`/review/${ann.view.room.review}`);
  const pages = { phone: await party.seat(code, members[1]), tv: await party.tv(code), review };
  for (const [name, page] of Object.entries(pages)) {
    await expect(page.getByRole('region', { name: 'Honours' }).getByRole('listitem')).toHaveText([
      /^The cheapest right guess.+Ann named it for 1 coin\.\s*$/,
      /^The clue that sold it“somewhere near”Bo wrote it, and Ann needed no other/,
    ]);
    if (name === 'tv') await button(page, 'See the ledger').click();
    await expect(page.getByRole('heading', { name: 'The ledger, unfinished' })).toBeVisible();
    await expect(page.getByText('Started with 8 coins')).toBeVisible();
    await expect(ledgerOn(page)).toHaveText([
      /^1\. Ann .* rightWHERE +1 of 357$/,
      '2 coins went with players who left5',
      /^2\. Bo .* cut shortLOOK +2 of 3–3$/,
    ]);
    await expect(page.getByText('5 for right guesses + 3 for coins left')).toBeVisible();
    await snap(page, `dividend-unfinished-${name}`);
  }
  const file = await (await fetch(party.api.ledgerUrl(code, 1))).text();
  expect(file.trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(/^1,Ann,\d+,WHERE,1,(.+),\1,5,5,8,8,2,true$/),
    expect.stringMatching(/^2,Bo,\d+,LOOK,2,.+,,,3,8,8,0,true$/),
  ]);
});

test('the screens say what a thin purse can buy, who may rule, how a challenge timed out, and “you”', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, ['Ann', 'Bo', 'Cy'], { tough: true });
  const [ann, bo] = [await party.seat(code, members[0]), await party.seat(code, members[1])];
  const tv = await party.tv(code);
  await sealBySocket(lines[1]);
  await send(lines[0], { type: 'buy', channel: 'look' });
  await send(lines[0], { type: 'challenge', channel: 'look' });
  await expect(topLine(tv)).toHaveText('Bo or Cy must rule on a challenge');
  await party.wait(60_000);
  for (const page of [ann, bo, tv]) {
    await expect(
      page.locator('main').getByText('Challenge dismissed: nobody ruled'),
    ).toBeInViewport();
  }
  await snap(ann, 'dividend-unanswered');
  await send(lines[0], { type: 'pass' });
  await send(lines[0], { type: 'next' });

  await expect(bo.getByText('The purse is too low')).toHaveCount(2);
  await snap(bo, 'dividend-thin-purse');
  await sealBySocket(lines[2]);
  await expect(tv.getByText('Only 1 coin left in the purse to spend')).toBeVisible();
  await send(lines[1], { type: 'buy', channel: 'where' });
  await expect(bo.getByText('The purse is empty: no clue can be bought')).toBeVisible();
  await send(lines[1], { type: 'pass' });
  await send(lines[1], { type: 'next' });

  const cy = await party.seat(code, members[2]);
  await expect(topLine(cy)).toHaveText('The purse is empty: guess when you like');
  for (const page of [ann, tv]) {
    await expect(topLine(page)).toHaveText('The purse is empty: Cy may guess now');
  }
  await expect(ann.getByText('No clue can be bought')).toBeVisible();
  await expect(button(ann, 'Pass for Cy')).toBeVisible();
  await snap(ann, 'dividend-empty-helper');
  await snap(cy, 'dividend-empty-decoder');
  await guess(cy, lines[0].view.me.target);
  await expect(tv.getByText('Cy named it for free', { exact: true })).toBeVisible();
  await expect(cy.getByText('You named it for free', { exact: true })).toBeVisible();
  await expect(ann.getByText('by you · Not sealed')).toHaveCount(2);
});
