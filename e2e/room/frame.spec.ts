import type { Locator, Page } from '@playwright/test';
import { checkScreen, expect, expectNoScroll, test, topLine } from '../party';
import { button, fromMenu, notices, playSession, refuseNextAction, seats, underWay } from './table';

async function expectBelowTopBar(page: Page, part: Locator) {
  const gap = async () => {
    const [bar, box] = await Promise.all(
      [page.getByRole('banner'), part].map((one) => one.boundingBox()),
    );
    return Math.round(box.y - bar.y - bar.height);
  };
  await expect.poll(gap, 'pixels beneath the top bar').toBeGreaterThanOrEqual(0);
}

test('Back closes the topmost sheet, and leaves the page only when none is open', async ({
  party,
}) => {
  const ann = await party.phone();
  await ann.goto('/');
  await button(ann, 'Play on this device').click();
  await ann.goBack();
  await expect(ann.getByRole('dialog')).toHaveCount(0);
  await button(ann, 'Play on this device').click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.keyboard.press('Enter');
  const code = await ann.getByTestId('code').textContent();
  await party.api.join(code, 'Bo');

  await fromMenu(ann, 'Players');
  await ann.getByRole('dialog').getByRole('button', { name: 'Options for Bo' }).click();
  for (const left of [1, 0]) {
    await ann.goBack();
    await expect(ann.getByRole('dialog')).toHaveCount(left);
  }

  await ann.evaluate(() => window.scrollTo(0, 200));
  // Playwright's own click would first scroll the top bar clear of the scroll padding.
  await button(ann, 'Rules').dispatchEvent('click');
  await ann.getByRole('dialog').waitFor();
  expect(await ann.evaluate(() => window.scrollY)).toBe(200);
  await ann.goBack();
  await expect(ann.getByRole('dialog')).toHaveCount(0);
  await expect(seats(ann).nth(1)).toContainText('Bo');
  expect(await ann.evaluate(() => window.scrollY)).toBe(200);

  await button(ann, 'Rules').click();
  await button(ann, 'Close').click();
  await ann.goBack();
  await expect(button(ann, 'Play on this device')).toBeVisible();

  await test.step('one press leaves after a reload too, however often a sheet was open', async () => {
    await ann.goto(`/r/${code}`);
    for (let times = 0; times < 2; times++) {
      await button(ann, 'Rules').click();
      await button(ann, 'Close').click();
      await ann.reload();
    }
    await button(ann, 'Rules').waitFor();
    await ann.evaluate(() => history.back());
    await expect(button(ann, 'Play on this device')).toBeVisible();
  });
});

test('strips and notices cover nothing: not the notebook’s heads, nor any of a TV', async ({
  party,
}) => {
  const { code, members, host } = await underWay(party, 'clue');
  const [bo, tv] = [await party.seat(code, members[1]), await party.tv(code)];
  await button(bo, 'Notebook').click();
  await topLine(tv).waitFor();
  await host.act({ type: 'pause' });
  await bo.evaluate(() => window.scrollTo(0, 400));
  await host.act({ type: 'say', text: 'Back in a minute' });
  for (const page of [bo, tv]) {
    await expect(notices(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('banner')).toContainText(/Back in a minute.*The game is paused\./);
  }
  await expectBelowTopBar(bo, bo.locator('thead th').last());
  await expectBelowTopBar(tv, tv.getByRole('main'));
  await expectNoScroll(tv);
  await checkScreen(tv, 'tv-clue-paused');
});

test('a player who looks back stays at the table, has a way back, and is called to the next game', async ({
  party,
}) => {
  const { code, members } = await playSession(party, ['Ann', 'Bo', 'Cy']);
  const host = await party.connect(code, members[0].token);
  const di = await party.seat(code, { name: 'Di', ...(await party.api.join(code, 'Di')) });
  let closed = 0;
  di.on('websocket', (socket) => socket.on('close', () => closed++));
  await di.reload();
  const review = di.getByRole('link', { name: 'Review this game' });
  const link = di.getByTestId('link');

  await review.click();
  await expect(link).toContainText(`/review/${host.view.room.review}`);
  await expect(di.getByRole('heading', { name: /Dividend · Game 1$/ })).toBeVisible();
  await expect(topLine(di)).toHaveText('Looking back');
  await checkScreen(di, 'review-at-the-table');
  await button(di, 'Back to the table').click();
  await expect(topLine(di)).not.toHaveText('Looking back');
  await di.getByRole('link', { name: 'Past games' }).click();
  await di.getByRole('link', { name: 'Look back' }).click();
  await expect(link).toBeVisible();
  await di.goBack();
  await di.getByRole('link', { name: 'Look back' }).click();

  await host.act({ type: 'rematch' });
  await expect(topLine(di)).toHaveText('Waiting for Ann to start');
  await expect(di.getByRole('main')).toContainText('Anyone with this link can look back');
  await host.act({ type: 'start' });
  await expect(di.getByRole('textbox').first()).toBeVisible();
  await expect(button(di, 'Back to the table')).toBeHidden();
  await expect(di).toHaveURL(`/r/${code}`);
  expect(closed).toBe(0);
});

test('by keyboard, a look at the other game loses nothing, and focus moves on from Start', async ({
  party,
}) => {
  const settings = { tough: true, seconds: 120, language: 'fr' };
  const { code, members } = await party.room('dividend', ['Ann', 'Bo', 'Cy'], settings);
  const ann = await party.seat(code, members[0]);
  const line = await party.connect(code, members[0].token);
  const choose = async (key: string, game: string) => {
    await ann.getByRole('group', { name: 'Game' }).getByRole('radio', { checked: true }).press(key);
    await line.until(({ room }) => room.game === game);
    await expect(ann.getByRole('group', { name: 'Game' })).not.toHaveAttribute('aria-busy');
  };
  await choose('ArrowRight', 'clue');
  await line.act({ type: 'add-bot', level: 'master' });
  await line.act({ type: 'configure', settings: { theme: 'cake' } });
  await choose('ArrowLeft', 'dividend');
  expect(line.view.room.settings).toMatchObject(settings);

  await button(ann, 'Start the game').press('Enter');
  await expect(ann.getByRole('main')).toBeFocused();
  await line.act({ type: 'abandon' });
  await button(ann, 'Play Clue').click();
  await expect(seats(ann).last()).toContainText('master bot');
  expect(line.view.room.settings).toMatchObject({ theme: 'cake' });
});

test('leaving and removing say what would come of it, as that changes', async ({ party }) => {
  const { code, members, host } = await underWay(party, 'dividend', ['Ann', 'Bo', 'Cy', 'Di']);
  const ann = await party.seat(code, members[0]);
  const sheet = ann.getByRole('dialog').last();
  await fromMenu(ann, 'Leave the table');
  await expect(sheet).toContainText(
    /The game goes on.*dropped, with its share of the purse\.Bo becomes the host\./,
  );
  await host.act({ type: 'kick', seat: members[3].seat });
  await expect(sheet).toContainText('the game ends for everyone, unfinished');
  await button(ann, 'Cancel').click();

  await fromMenu(ann, 'Players');
  await button(ann, 'Options for Bo').click();
  await button(ann, 'Remove from the table').click();
  await expect(sheet).toContainText('the game ends for everyone, unfinished');
  await button(ann, 'Remove').click();
  await expect(topLine(ann)).toHaveText('The session ended early');
});

test('a refusal stays for as long as its cause, and no longer', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', ...'BCDEFG']);
  const host = await party.connect(code, members[0].token);
  const ann = await party.seat(code, members[0]);
  await ann.clock.install();
  await ann.getByRole('radio', { name: 'Clue', exact: true }).click();
  const refusal = ann.getByText('That game seats at most 6 players.');
  await expect(refusal).toBeVisible();
  await ann.clock.fastForward(10_000);
  await expect(refusal).toBeVisible();
  await host.act({ type: 'kick', seat: members[6].seat });
  await expect(refusal).toBeHidden();

  const expectPassingRefusal = async (control: Locator) => {
    const late = await refuseNextAction(ann);
    await control.click();
    await expect(late).toBeVisible();
    await ann.clock.fastForward(5000);
    await expect(late).toBeHidden();
  };
  await host.act({ type: 'configure', game: 'clue' });
  await button(ann, 'Change the house rules').click();
  await button(ann, 'Give someone more or less help').click();
  await expectPassingRefusal(
    ann.getByRole('group', { name: 'Ann’s notebook' }).getByLabel('Blank'),
  );
  await host.act({ type: 'start' });
  await button(ann, 'Notebook').click();
  await expectPassingRefusal(button(ann, /^Rope, Envelope/));
});

test('as on an iPhone: a tap gets the wake lock, again once it is lost, and the chime can pass the silent switch', async ({
  party,
}) => {
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy']);
  const [bo, tv] = [await party.seat(code, members[1]), await party.tv(code)];
  // Safari's two interfaces, since Chromium asks for no tap and has no audio session.
  const safari = `
    window.locks = [];
    navigator.audioSession = { type: 'auto' };
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
      locks.push(Object.assign(new EventTarget(), { release() { this.released = true; } }));
      return locks.at(-1);
    };`;
  for (const page of [bo, tv]) {
    await page.addInitScript(safari);
    await page.reload();
  }
  for (const held of [1, 2]) {
    await topLine(bo).click({ clickCount: 2 });
    expect(await bo.evaluate('locks.length')).toBe(held);
    await bo.evaluate("locks.at(-1).dispatchEvent(new Event('release'))");
  }

  await test.step('one tap in the lobby lasts into a second game, on a phone and on the table', async () => {
    const host = await party.connect(code, members[0].token);
    for (const page of [bo, tv]) await topLine(page).click();
    for (const [type, line] of [
      ['start', /roll/],
      ['abandon', /ended/],
      ['rematch', /start/],
      ['start', /roll/],
    ] as const) {
      await host.act({ type });
      for (const page of [bo, tv]) await expect(topLine(page)).toHaveText(line);
    }
    for (const page of [bo, tv])
      expect(await page.evaluate('locks.at(-1).released ?? false')).toBe(false);
  });

  await button(bo, 'Menu').click();
  await bo.getByRole('radio', { name: 'Even on silent' }).click();
  expect(await bo.evaluate('navigator.audioSession.type')).toBe('playback');
  await bo.getByText('On an iPhone').click();
  await bo.getByText(/A copy on the home screen/).scrollIntoViewIfNeeded();
  await checkScreen(bo, 'menu-iphone');
});
