import type { Page } from '@playwright/test';
import { checkScreen, expect, test, topLine, type Party } from '../party';
import { button } from './table';

const BY_ROOMS = { movement: 'rooms', showing: 'auto', botSeconds: 0 };

const topBar = (page: Page) => page.getByRole('banner');
const offer = (page: Page, name: string) => topBar(page).getByRole('button', { name, exact: true });

async function withClock(page: Page) {
  await page.clock.install();
  await page.reload();
  await topLine(page).waitFor();
  return page;
}

/** Nudges the host, lets their minute run out and takes over, all from the top line. */
async function takeOver(party: Party, page: Page) {
  await offer(page, 'Send a nudge').click();
  await expect(topBar(page)).toContainText('The host has been called.');
  await party.wait(60_000, page);
  await offer(page, 'Become host').click();
}

test('in Clue a couple walk off, the host with her page open: the top line leads a third on', async ({
  party,
}) => {
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy'], BY_ROOMS);
  const ann = await party.connect(code, members[0].token);
  for (const action of [
    { type: 'start' },
    { type: 'move', to: 'hall' },
    { type: 'suggest', suspect: 'plum', weapon: 'rope' },
    { type: 'end' },
  ]) {
    await ann.act(action);
  }
  const cy = await withClock(await party.seat(code, members[2]));
  await expect(topLine(cy)).toHaveText('Waiting for Bo to move');
  await expect(topBar(cy)).toContainText('Bo is offline.');

  // The wait is the server's, so a page that opens late does not start it again.
  await party.wait(30_000);
  await cy.reload();
  await expect(offer(cy, 'Send a nudge')).toBeVisible({ timeout: 10_000 });
  await checkScreen(cy, 'stall-nudge');
  await takeOver(party, cy);
  await offer(cy, 'Let a bot play').click();
  await expect(topLine(cy)).toHaveText(/^(Your turn|You were summoned)/);
});

test('in the Dividend a couple walk off, the host with a page open: a third starts, writes and moves on', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo', 'Cy'], { seconds: null });
  const [ann, bo] = await Promise.all(
    [0, 1].map((index) => party.connect(code, members[index].token)),
  );
  const cy = await withClock(await party.seat(code, members[2]));
  await party.wait(61_000, cy);
  await takeOver(party, cy);
  await offer(cy, 'Start now').click();

  const seal = async (channel: string) => {
    await cy.getByRole('region', { name: channel }).getByRole('textbox').fill('zzz');
    await button(cy, `Seal ${channel}`).click();
  };
  await seal('LOOK');
  await party.wait(61_000, cy);
  for (const channel of ['WHERE', 'DO']) {
    await offer(cy, `Write ${channel} myself`).click();
    await cy.getByRole('dialog').getByRole('button', { name: 'Take over' }).click();
    await seal(channel);
  }
  await expect(topLine(cy)).toHaveText('Ann is choosing');

  // Now the decoder is offline, and her partner, whose page is open, is the host.
  const line = await party.connect(code, members[2].token);
  await line.act({ type: 'pass-host', seat: members[1].seat });
  ann.close();
  await expect(topLine(cy)).toHaveText('Waiting for Ann to choose');
  await bo.act({ type: 'nudge' });
  await expect(topBar(cy)).toContainText(/Ann is offline\..*nudges the table/);
  await checkScreen(cy, 'stall-offline');
  await party.wait(30_000, cy);
  await takeOver(party, cy);
  await expect(offer(cy, 'Pass for Ann')).toBeVisible();
  await checkScreen(cy, 'stall-remedy');
  await offer(cy, 'Pass for Ann').click();
  await cy.getByRole('dialog').getByRole('button', { name: 'Pass', exact: true }).click();
  await button(cy, 'Next round').click();
  await expect(topLine(cy)).toHaveText(/^Write your/);

  // A slip that is taken from Cy is not offered back until its new writer has had a minute too.
  await party.wait(61_000, cy);
  const back = await party.connect(code, members[0].token);
  for (const channel of ['where', 'look', 'do']) {
    if (back.view.me.slips[channel].writer === members[0].seat)
      await back.act({ type: 'write', channel, text: 'zzz' });
  }
  await cy
    .getByText(/by Ann/)
    .first()
    .waitFor();
  for (const channel of ['where', 'look', 'do']) await back.act({ type: 'take', channel });
  await expect(topLine(cy)).toHaveText('Helpers are writing for Bo');
  await party.wait(30_000, cy);
  await cy.clock.runFor(2000);
  const takeBack = topBar(cy).getByRole('button', { name: /myself$/ });
  await expect(takeBack).toBeHidden();
  await party.wait(31_000, cy);
  await expect(takeBack).toBeVisible();
});

test('a host who is nudged on her own turn, and goes on marking her notebook, stays host', async ({
  party,
}) => {
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy'], BY_ROOMS);
  const ann = await party.seat(code, members[0]);
  const bo = await party.connect(code, members[1].token);
  await button(ann, 'Start the game').click();
  await button(ann, 'Notebook').click();
  await bo.act({ type: 'nudge' });
  await expect(offer(ann, 'I’m here')).toBeVisible();
  await checkScreen(ann, 'stall-host');

  await ann.getByRole('cell').getByRole('button').first().click();
  await bo.until(({ room }) => !room.hostNudged);
  await party.wait(61_000);
  expect(await bo.act({ type: 'take-host' })).toMatchObject({ reason: 'host-present' });
});

test('a claim that is taken back is no longer put to the table', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo']);
  const ann = await party.seat(code, members[0]);
  const phone = await party.phone();
  await phone.goto(`/r/${code}`);
  await button(phone, 'I am Bo').click();
  await expect(button(ann, 'Yes, let them in')).toBeVisible();
  await button(phone, 'Never mind').click();
  await expect(button(ann, 'Yes, let them in')).toBeHidden();
  await expect(button(phone, 'I am Bo')).toBeVisible();
  await expect(phone.getByText('The table did not let you in')).toBeHidden();
});

test('when every phone has lost its seat, the host at the table screen lets the first back in', async ({
  party,
}) => {
  const tv = await party.tv();
  await tv.goto('/');
  await button(tv, 'Use this screen as the table').click();
  await tv.waitForURL(/\/table$/);
  const code = tv.url().split('/').at(-2);
  for (const name of ['Ann', 'Bo', 'Cy']) await party.api.join(code, name);
  await button(tv, 'Start the game').click();
  const phone = await party.phone();
  await phone.goto(`/r/${code}`);
  await button(phone, 'I am Bo').click();
  await button(tv, 'Yes, let them in').click();
  await expect(topLine(phone)).toHaveText('Write your WHERE and DO clues');

  const { token } = await party.api.claim(code, 's3');
  await button(phone, 'Yes, let them in').click();
  await expect(button(phone, 'Yes, let them in')).toBeHidden();
  expect((await party.connect(code, token)).view.me?.seat).toBe('s3');
});
