import { checkScreen, expect, expectNoScroll, joinAs, startGame, test, topLine } from '../party';
import { button, fromMenu, notices, seatOf, seats, underWay } from './table';

test('a host with no seat runs the evening from the table view, and is sent no secret', async ({
  party,
}) => {
  const tv = await party.tv();
  const frames: string[] = [];
  tv.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await tv.goto('/');
  await checkScreen(tv, 'tv-home');
  await button(tv, 'Use this screen as the table').click();
  const code = (await tv.getByTestId('code').textContent())!;
  await expect(button(tv, 'Start the game')).toHaveAccessibleDescription(/3 more players/);

  const ann = await party.phone();
  await joinAs(ann, code, 'Ann');
  for (const name of ['Bo', 'Cy'])
    await party.connect(code, (await party.api.join(code, name)).token);
  await tv.reload();
  await expect(seatOf(tv, 'Cy')).toBeVisible();
  await checkScreen(tv, 'tv-lobby-host');
  await expectNoScroll(tv);
  await checkScreen(ann, 'lobby-guest');

  await startGame(tv);
  await expect(seats(tv)).toHaveCount(0);
  await expect(tv.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await fromMenu(tv, 'Pause');
  await expect(ann.getByRole('banner').getByText('The game is paused.')).toBeVisible();
  await expect(topLine(ann)).toHaveText('Waiting for the host to resume');
  await checkScreen(tv, 'tv-paused');
  await expectNoScroll(tv);
  await button(tv, 'Resume').click();
  await expect(ann.getByRole('banner').getByText('The game is paused.')).toBeHidden();
  expect(frames.join()).toContain('"decoder"');
  expect(frames.join()).not.toMatch(/"target"|slips/);

  await fromMenu(tv, 'End this game');
  await button(tv, 'End it unfinished').click();
  await expect(button(tv, 'Play Clue')).toBeVisible();
  await expect(tv.locator('.action-bar')).toBeHidden();
  await checkScreen(tv, 'tv-finished');
  await expectNoScroll(tv);
  await button(tv, 'Play Clue').click();
  await expect(ann.getByRole('heading', { name: 'Clue', exact: true })).toBeVisible();
  await expect(seats(ann)).toHaveText([/Ann/, /Bo/, /Cy/]);
  await expect(tv.getByRole('region', { name: 'The evening so far' })).toBeVisible();
  await checkScreen(tv, 'tv-lobby-clue');
  await expectNoScroll(tv);
  const noClock = tv.getByRole('radio', { name: 'No clock' });
  await expect.soft(noClock).toBeInViewport({ ratio: 1 });
  await tv.getByRole('radio', { name: 'The Clue Dividend' }).click();
  await expect(tv.getByRole('radio', { name: 'Deutsch' })).toBeVisible();
  await expect.soft(noClock).toBeInViewport({ ratio: 1 });

  const notice = ann.getByText(/^Boards and clues will be in/);
  await expect(ann.getByRole('heading', { name: 'The Clue Dividend' })).toBeVisible();
  await expect(notice).toHaveCount(0);
  await tv.getByRole('radio', { name: 'Deutsch' }).click();
  await expect(notice).toHaveText('Boards and clues will be in German. The host can change that.');
  await expect(notice).toBeInViewport({ ratio: 1 });
  await checkScreen(ann, 'lobby-other-language');
  await checkScreen(tv, 'tv-lobby-between-games');
  await expect(button(tv, 'Share link')).toBeInViewport({ ratio: 1 });

  await button(tv, 'Use your own boards').click();
  await tv.getByLabel('Paste or type boards').fill('kettle, lamp, bike, sofa, drum, broom');
  await button(tv, 'Use these boards').click();
  await tv.keyboard.press('Escape');
  await tv.getByRole('radio', { name: 'Our own' }).click();
  await expect(notice, 'own boards may be in any language').toHaveCount(0);
});

test('a full table of twelve fits the TV', async ({ party }) => {
  const names = 'Ann Bo Cy Di Eleanor Ferdinand Gus Hattie Imogen Jo Konstantinos Lu'.split(' ');
  const { code, members } = await party.room('dividend', names);
  for (const { token } of members.slice(0, -1)) await party.connect(code, token);
  const tv = await party.tv(code);
  const spill = await tv.getByTestId('code').evaluate((line) => {
    const widest = line.cloneNode(true) as HTMLElement;
    for (const half of widest.children) half.textContent = 'WWW';
    line.after(widest);
    const pixels = widest.scrollWidth - widest.clientWidth;
    widest.remove();
    return pixels;
  });
  expect(spill, 'pixels by which the widest code would spill').toBe(0);
  await expect(seatOf(tv, 'Lu')).toBeInViewport({ ratio: 1 });
  await checkScreen(tv, 'tv-lobby-twelve');
  await expectNoScroll(tv);

  const late = await party.phone();
  await late.goto(`/r/${code}`);
  await expect(button(late, 'Take a seat')).toHaveAccessibleDescription(/Every seat/);
});

test('in the lobby the host reorders, removes, locks and passes on the role', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo', 'Cy', 'Di']);
  const ann = await party.seat(code, members[0]!);
  const bo = await party.seat(code, members[1]!);
  await checkScreen(ann, 'lobby-host');
  await expect(button(bo, /^Options for/)).toHaveCount(0);

  await button(ann, 'Options for Cy').click();
  await checkScreen(ann, 'seat-options');
  await button(ann, 'Move up').click();
  await expect(seats(bo)).toHaveText([/Ann/, /Cy/, /Bo/, /Di/]);
  await button(ann, 'Close').click();

  await button(ann, 'Options for Di').click();
  await button(ann, 'Remove from the table').click();
  await button(ann, 'Remove').click();
  await expect(seats(bo)).toHaveText([/Ann/, /Cy/, /Bo/]);

  await fromMenu(ann, 'Lock the room');
  await button(ann, 'Close').click();
  const stranger = await party.phone();
  await stranger.goto(`/r/${code}`);
  await expect(button(stranger, 'Take a seat')).toHaveAccessibleDescription(/locked/);

  await button(ann, 'Options for Bo').click();
  await button(ann, 'Make host').click();
  await expect(button(bo, 'Start the game')).toBeVisible();
  await expect(topLine(ann)).toHaveText('Waiting for Bo to start');
});

test('in a game the host sets the clock, and a bot stands in until its seat is taken back', async ({
  party,
}) => {
  const { code, members, host } = await underWay(party, 'clue');
  const ann = await party.seat(code, members[0]!);
  const bo = await party.seat(code, members[1]!);
  await button(ann, 'Menu').click();
  await checkScreen(ann, 'menu-host');
  await ann.getByRole('radio', { name: '120 s' }).click();
  await host.until(({ room }) => room.settings.seconds === 120);

  await button(ann, 'Players').click();
  await checkScreen(ann, 'players');
  await button(ann, 'Options for Bo').click();
  await button(ann, 'Let a bot stand in').click();
  await expect(notices(bo)).toContainText('A bot is standing in for Bo.');
  await expect(seatOf(ann, 'Bo')).toContainText('a bot stands in');
  await checkScreen(bo, 'stand-in');

  await button(bo, 'Take back my seat').click();
  await expect(seatOf(ann, 'Bo')).not.toContainText('a bot stands in');
});

test('a clock counts down by the server’s time on a phone that is an hour out', async ({
  party,
}) => {
  const { code, members, host } = await underWay(party, 'clue');
  await host.act({ type: 'configure', settings: { seconds: 300 } });
  const bo = await party.seat(code, members[1]!);
  await bo.clock.setSystemTime(Date.now() + 3_600_000);
  await bo.reload();
  await expect(bo.getByRole('timer').first()).toHaveText(/^(2\d\d|300)$/);
});

test('a deleted room tells its players, and leaves their lists of tables', async ({ party }) => {
  const { code, members } = await party.room('clue', ['Ann', 'Bo']);
  const ann = await party.seat(code, members[0]!);
  const bo = await party.seat(code, members[1]!);
  await fromMenu(ann, 'Delete the room');
  await button(ann, 'Delete for good').click();

  await expect(topLine(bo)).toHaveText('There is no such room');
  await checkScreen(bo, 'no-room');
  await bo.getByRole('main').getByRole('link', { name: 'Back to Parlour' }).click();
  for (const page of [ann, bo]) {
    await expect(button(page, 'Play on this device')).toBeVisible();
    await expect(page.getByText(code)).toHaveCount(0);
  }
});

test('six seats and Clue’s settings fit a TV, with or without the host’s controls', async ({
  party,
}) => {
  const { code, token } = await party.api.createRoom({ game: 'clue' });
  const host = await party.connect(code, token);
  await party.api.join(code, 'Ann');
  for (const level of ['novice', 'sleuth', 'master', 'master', 'master'])
    await host.act({ type: 'add-bot', level });
  const tv = await party.tv(code);
  const settings = tv.getByRole('region', { name: 'Tonight’s game' });

  for (const viewer of ['spectator', 'host']) {
    await expect(settings).toContainText('Time for each decision');
    await checkScreen(tv, `tv-lobby-six-${viewer}`);
    await expect(seats(tv).last()).toBeInViewport({ ratio: 0.99 });
    expect(await settings.evaluate((box) => box.scrollHeight - box.clientHeight), viewer).toBe(0);
    await tv.evaluate(
      ([key, kept]) => localStorage.setItem(key!, kept!),
      [`parlour:host:${code}`, JSON.stringify(token)],
    );
    await tv.reload();
  }
  await expect(button(tv, 'Start the game')).toBeVisible();
});

for (const locale of ['en', 'de', 'pt']) {
  test(`Futures’ settings fit a 720p TV that hosts, in ${locale}`, async ({ party }) => {
    const { code, token } = await party.api.createRoom({
      game: 'dividend',
      settings: { mode: 'futures', language: 'fr' },
    });
    const tv = await party.hostingTv(code, token, {
      viewport: { width: 1280, height: 720 },
      locale,
    });
    const settings = tv.getByRole('region').filter({ hasText: 'Português' });
    await expect(settings.getByRole('button').last()).toBeInViewport({ ratio: 0.99 });
    await checkScreen(tv, `tv-lobby-futures-${locale}`);
    expect(await settings.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });
}
