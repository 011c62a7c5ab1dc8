import { QUICK } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import { expect, expectNoScroll, settled, test, topLine } from '../party';
import { begin, button } from './sitting';

type Fingers = [x: number, y: number][];

async function gesture(page: Page, ...positions: Fingers[]) {
  const device = await page.context().newCDPSession(page);
  for (const [index, fingers] of positions.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await device.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('the board can be pinched and panned, and after a roll it frames where one can go', async ({
  party,
}) => {
  const { code, game, ann } = await begin(party);
  const page = await party.seat(code, ann);
  const mansion = async () => (await page.locator('[data-mansion]').boundingBox())!;
  await settled(page);
  const whole = await mansion();

  await gesture(
    page,
    [
      [160, 220],
      [200, 220],
    ],
    [
      [140, 220],
      [220, 220],
    ],
    [
      [120, 220],
      [240, 220],
    ],
  );
  await expect.poll(async () => (await mansion()).width / whole.width).toBeCloseTo(3, 1);
  const { x } = await mansion();
  await gesture(page, [[150, 220]], [[180, 220]], [[210, 220]]);
  await expect.poll(async () => (await mansion()).x - x).toBeCloseTo(60, 0);
  // From here on it clicks: the first tap after a swipe may only stop the fling.
  await button(page, 'See the whole board').click();
  await expect.poll(mansion).toEqual(whole);

  await game.after(() => button(page, 'Roll the die').click());
  await expect(button(page, 'See the whole board')).toBeVisible();
  await expect(page.locator('[data-lit]')).toHaveCount(game.me(ann).destinations.length);
  for (const square of await page.locator('[data-lit]').all())
    await expect(square).toBeInViewport({ ratio: 0.99 });
});

test('no pawn covers the name of its start', async ({ party }) => {
  const { code, ann } = await begin(party);
  const page = await party.seat(code, ann);
  await expect(page.locator('[class*=startName]:visible')).toHaveCount(6);
  await settled(page);
  const boxesOf = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const [names, pawns] = [
    await boxesOf('[class*=startName]'),
    await boxesOf('[data-token] > path'),
  ];
  expect(pawns).not.toEqual([]);
  const covered = names.filter((name) =>
    pawns.some(
      ({ left, right, top, bottom }) =>
        left < name.right && right > name.left && top < name.bottom && bottom > name.top,
    ),
  );
  expect(covered).toEqual([]);
});

test('a token walks square by square', async ({ party }) => {
  const { code, game } = await begin(party);
  const tv = await party.tv(code);
  const walks = await tv.locator('[data-token=scarlet]').evaluateHandle((token) => {
    const walks: number[] = [];
    new MutationObserver(() => {
      for (const { effect } of token.closest('svg')!.getAnimations())
        walks.push((effect as KeyframeEffect).getKeyframes().length - 1);
    }).observe(token, { attributeFilter: ['data-place'] });
    return walks;
  });
  await game.step();
  await game.step();
  await expect.poll(() => walks.jsonValue()).toEqual([game.table.roll]);
});

test('a piece that is moved again on its way goes on from where it is', async ({ party }) => {
  const { code, game } = await begin(party, QUICK);
  const tv = await party.tv(code);
  const token = tv.locator('[data-token=scarlet]');
  await token.evaluate((token) =>
    new MutationObserver(() => {
      for (const slide of token.closest('svg')!.getAnimations()) slide.pause();
    }).observe(token, { attributeFilter: ['transform'] }),
  );
  const start = (await token.boundingBox())!;
  await game.act({ type: 'move', to: 'kitchen' });
  await expect(token).toHaveAttribute('data-place', 'kitchen');
  const alone = (await token.getAttribute('transform'))!;
  // Another is brought to the room, and this one makes way.
  await game.act({ type: 'suggest', suspect: 'plum', weapon: 'rope' });
  await expect(token).not.toHaveAttribute('transform', alone);
  expect((await token.boundingBox())!.y).toBeCloseTo(start.y, -1);
});

test('the second half of a double tap on the die does not move the token', async ({ party }) => {
  const { code, game, ann } = await begin(party);
  const page = await party.seat(code, ann, { hasTouch: false });
  await button(page, 'Roll the die').click();
  await button(page, /^Towards the Kitchen/).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  // Commands keep their order, so once this mark has arrived a move would have too.
  await button(page, 'Notebook').click();
  await button(page, /^Rope, Envelope/).click();
  await expect.poll(() => game.me(ann).marks).not.toEqual({});
  await expect(topLine(page)).toHaveText(/You rolled/);
});

test('held sideways, a phone shows the board beside every move with no scrolling', async ({
  party,
}) => {
  const { code, ann } = await begin(party);
  const page = await party.seat(code, ann, { viewport: { width: 640, height: 360 } });
  await button(page, 'Roll the die').tap();
  await expect(button(page, 'All squares')).toBeVisible();
  await expectNoScroll(page);
  await expect(page.locator('[data-lit]').first()).toBeInViewport();

  await button(page, 'Notebook').tap();
  await expect(page.getByRole('table')).toBeInViewport();
  await expect(page.locator('[data-lit]').first()).toBeInViewport();
});

test('a page that was busy catches up with a burst of moves', async ({ party }) => {
  const { code, game, ann } = await begin(party);
  const page = await party.phone();
  const held: (() => void)[] = [];
  let holding = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (holding) held.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  await page.goto(`/r/${code}/table`);
  await expect(topLine(page)).toContainText(ann.name);

  holding = true;
  while (held.length < 150) await game.step();
  await game.act({ type: 'abandon' } as never, ann);
  holding = false;
  for (const deliver of held) deliver();
  await expect(page.getByRole('heading', { name: /^It was/ })).toBeVisible();
});
