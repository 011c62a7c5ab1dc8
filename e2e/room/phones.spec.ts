import type { Page, WebSocketRoute } from '@playwright/test';
import { checkScreen, expect, joinAs, startGame, openLink, test, tokenOf } from '../party';
import { proxyWithoutWebSockets } from './proxy';
import { button, fromMenu, notices, seatOf, seats, underWay } from './table';

/** Returns a way to make the page's open sockets go dead without closing, as a locked phone's do. */
async function lockable(page: Page) {
  const live = new Set<WebSocketRoute>();
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    live.add(socket);
    socket.onMessage((message) => live.has(socket) && server.send(message));
    server.onMessage((message) => live.has(socket) && socket.send(message));
  });
  await page.reload();
  return () => live.clear();
}

test('a phone that was locked is back by itself, with the present view and its half-typed clue', async ({
  party,
}) => {
  const { code, members, host } = await underWay(party, 'dividend');
  const bo = await party.seat(code, members[1]!);
  const lock = await lockable(bo);
  const slip = bo.getByRole('textbox').first();
  await slip.fill('half');

  lock();
  await slip.fill('half typ');
  await host.act({ type: 'pause' });
  await expect(bo.getByRole('banner').getByText('The game is paused.')).toBeHidden();

  await bo.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  // Sooner than the 8 seconds of silence after which the page would redial anyway.
  await expect(bo.getByRole('banner').getByText('The game is paused.')).toBeVisible({
    timeout: 6000,
  });
  await expect(slip).toHaveValue('half typ');
});

test('a lost connection shows a quiet banner, and mends itself', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann']);
  const ann = await party.seat(code, members[0]!);
  await ann.context().setOffline(true);
  await expect(ann.getByText('Connection lost.')).toBeVisible();
  await checkScreen(ann, 'reconnecting');
  await party.api.join(code, 'Bo');

  await ann.context().setOffline(false);
  await expect(seatOf(ann, 'Bo')).toBeVisible();
  await expect(ann.getByText('Connection lost.')).toBeHidden();
});

test('in the lobby, one player lets a new browser take back an offline seat', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo']);
  const ann = await party.seat(code, members[0]!);
  const browser = await party.phone();
  await browser.goto(`/r/${code}`);
  await expect(button(browser, 'I am Bo')).toBeVisible();
  await expect(button(browser, 'I am Ann')).toBeHidden();

  await button(browser, 'I am Bo').click();
  await button(ann, 'No').click();
  await expect(browser.getByText('The table did not let you in')).toBeVisible();

  await button(browser, 'I am Bo').click();
  const word = await browser.getByTestId('claim-word').innerText();
  await browser.reload();
  await expect(browser.getByTestId('claim-word')).toHaveText(word);
  await expect(ann.getByRole('banner').getByText(word)).toBeVisible();
  await checkScreen(browser, 'claiming');
  await checkScreen(ann, 'claim-asked');
  await button(ann, 'Yes, let them in').click();

  await expect(notices(ann)).toContainText('Bo is back, in a new browser.');
  await expect(seatOf(browser, 'Bo')).toContainText('you');
  await expect(party.connect(code, members[1]!.token)).rejects.toThrow('bad-token');
});

test('in a game, two players must let a new browser in', async ({ party }) => {
  const { code, members } = await underWay(party, 'dividend');
  const ann = await party.seat(code, members[0]!);
  const bo = await party.seat(code, members[1]!);
  const browser = await party.phone();
  await browser.goto(`/r/${code}`);
  await button(browser, 'I am Cy').click();

  await button(ann, 'Yes, let them in').click();
  await expect(
    ann.getByRole('banner').getByText('One more player must let Cy back in.'),
  ).toBeVisible();
  await expect(browser.getByTestId('claim-word')).toBeVisible();
  await button(bo, 'Yes, let them in').click();

  await expect(browser.getByRole('textbox').first()).toBeVisible();
  const { view } = await party.connect(code, await tokenOf(browser, code));
  expect(view.me?.seat).toBe(members[2]!.seat);
});

test('a one-time link moves a seat to another device', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo']);
  const dying = await party.seat(code, members[1]!);
  await fromMenu(dying, 'Move my seat');
  const link = await dying.getByRole('dialog').getByTestId('link').innerText();
  await checkScreen(dying, 'move-seat');
  const { pathname, hash } = new URL(link);

  const spare = await party.phone();
  await spare.goto(pathname + hash);
  await expect(seatOf(spare, 'Bo')).toContainText('you');
  expect(spare.url()).not.toContain('move=');
  await expect(dying.getByText('Your seat has moved to another device.')).toBeVisible();

  await dying.goto(pathname + hash);
  await expect(dying.getByText('That link has been used')).toBeVisible();
});

test('two tabs stay in step, and the seat is offline only when the last one closes', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo']);
  const first = await party.seat(code, members[0]!);
  const second = await first.context().newPage();
  await second.goto(`/r/${code}`);
  const bo = await party.seat(code, members[1]!);

  await second.getByRole('radio', { name: 'Clue', exact: true }).click();
  await expect(first.getByRole('radio', { name: 'Clue', exact: true })).toBeChecked();

  await second.close();
  await button(first, 'Add a novice bot').click();
  await expect(seatOf(bo, 'novice bot')).toBeVisible();
  await expect(seatOf(bo, 'Ann')).not.toContainText('offline');
  await first.close();
  await expect(seatOf(bo, 'Ann')).toContainText('offline');
});

test('everything works over plain http, with no secure context', async ({ party, server }) => {
  const baseURL = `http://parlour.test:${server.port}`;
  const ann = await party.phone({ baseURL });
  await ann.goto('/');
  expect(await ann.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await button(ann, 'Play on this device').click();
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Open the room').click();
  const code = await ann.getByTestId('code').textContent();
  await expect(ann.getByTestId('link')).toHaveText(`${baseURL}/r/${code}`);
  await button(ann, 'Share link').click();
  await expect(button(ann, 'Link copied')).toBeVisible();

  const bo = await party.phone({ baseURL });
  await joinAs(bo, code!, 'Bo');
  await party.api.join(code!, 'Cy');
  await startGame(ann);
  await expect(bo).toHaveTitle(/Your turn/);
  await bo.reload();
  await expect(bo.getByRole('textbox').first()).toBeVisible();
});

const BROKEN_STORAGE = {
  blocked() {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, a host and a guest can still play in their tabs`, async ({
    party,
  }) => {
    const [ann, bo] = [await party.phone(), await party.phone()];
    for (const page of [ann, bo])
      await page.addInitScript(`({ ${String(breakStorage)} }).${state}()`);
    await ann.goto('/');
    expect(await ann.evaluate('try { localStorage.setItem("a", "b") } catch { "broken" }')).toBe(
      'broken',
    );
    await button(ann, 'Play on this device').click();
    await ann.getByLabel('Your name').fill('Ann');
    await ann.keyboard.press('Enter');
    const code = (await ann.getByTestId('code').textContent())!;

    await joinAs(bo, code, 'Bo');
    await party.api.join(code, 'Cy');
    await startGame(ann);
    await expect(bo.getByRole('textbox').first()).toBeVisible();
  });
}

test('an update leaves the text and caret alone, and an input method’s Enter sends nothing', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo']);
  const ann = await party.seat(code, members[0]!);
  const bo = await party.connect(code, members[1]!.token);
  await fromMenu(ann, 'Chat');
  const field = ann.getByLabel('Say something');
  await field.pressSequentially('ac');
  await field.press('ArrowLeft');
  await bo.act({ type: 'say', text: 'Evening, all' });
  await expect(ann.getByRole('log')).toContainText('Evening, all');
  await ann.keyboard.type('b');
  await expect(field).toHaveValue('abc');

  const keyboard = await ann.context().newCDPSession(ann);
  await keyboard.send('Input.imeSetComposition', {
    text: 'にほん',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await keyboard.send('Input.insertText', { text: '日本' });
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await ann.keyboard.type('!');
  await ann.keyboard.press('Enter');

  const { room } = await bo.until((view) => view.room.chat.length > 1);
  expect(room.chat.map(({ text }) => text)).toEqual(['Evening, all', 'ab日本!c']);
  await expect(field).toHaveValue('');
  await checkScreen(ann, 'chat');
});

test('a tap made twice while offline shows as pending, and counts once', async ({ party }) => {
  const { code, members } = await party.room('clue', ['Ann']);
  const ann = await party.seat(code, members[0]!);
  const addBot = button(ann, 'Add a sleuth bot');
  await ann.context().setOffline(true);
  await expect(ann.getByText('Connection lost.')).toBeVisible();
  await addBot.dblclick();
  await expect(addBot).toHaveAttribute('aria-busy', 'true');

  await ann.context().setOffline(false);
  await button(ann, 'Add a master bot').click();
  await expect(seatOf(ann, 'master bot')).toBeVisible();
  await expect(seatOf(ann, 'sleuth bot')).toHaveCount(1);
});

for (const manner of ['refuses', 'never answers'] as const) {
  test(`behind a proxy that ${manner} WebSockets, play goes on over long-polling`, async ({
    party,
    server,
  }) => {
    const { code, members } = await party.room('dividend', ['Ann', 'Cy']);
    const host = await party.connect(code, members[0]!.token);
    const proxy = await proxyWithoutWebSockets(server.port, manner);
    const bo = await party.phone({ baseURL: proxy.origin });
    await joinAs(bo, code, 'Bo');
    await expect(seats(bo)).toHaveCount(3);
    await host.act({ type: 'start' });
    await expect(bo).toHaveTitle(/Your turn/);
    await fromMenu(bo, 'Nudge');
    await host.until(({ room }) => room.notices.at(-1)?.type === 'nudged');
    expect(proxy.blocked.length).toBeGreaterThan(0);
    proxy.close();
  });
}

test('a game whose code did not arrive the first time is fetched again', async ({ party }) => {
  const { code } = await party.room('dividend', ['Ann']);
  const bo = await party.phone();
  await openLink(bo, code);
  // The room's screens come first, and then the game's: each file is lost once.
  const lost = new Set<string>();
  await bo.route('**/*.{js,css}', (route) => {
    const url = route.request().url();
    return lost.has(url) ? route.continue() : lost.add(url) && route.abort();
  });
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Take a seat').click();
  await expect(seatOf(bo, 'Bo')).toBeVisible();
  await expect(bo.getByText('Purse:')).toBeVisible();
  expect(lost.size).toBeGreaterThan(1);
});

test('the keyboard covers neither the field being typed in nor its button', async ({ party }) => {
  const { code } = await party.room('clue', ['Ann']);
  const phone = await party.phone();
  await openLink(phone, code);
  await phone.getByLabel('Your name').click();
  await phone.setViewportSize({ width: 360, height: 300 });
  await expect(phone.getByLabel('Your name')).toBeInViewport({ ratio: 0.99 });
  await expect(button(phone, 'Take a seat')).toBeInViewport({ ratio: 0.99 });
});
