import { QUICK } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import { accuse, begin, Sitting } from '../clue/sitting';
import { button, CLUES, guess, sealBySocket, send, started } from '../dividend/play';
import { expect, expectAccessible, expectNoScroll, snap, test, topLine } from '../party';

const STAGED = { staged: true };
const SMALL_TV = { ...STAGED, viewport: { width: 1280, height: 720 } };

/** Stops the pages' timers, so that a beat lasts until the test moves time on. */
async function freeze(...pages: Page[]) {
  for (const page of pages) {
    await page.clock.install();
    await page.reload();
    await expect(page.getByRole('button', { name: /^Menu/ })).toBeVisible();
    await page.waitForLoadState('networkidle');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
  }
}

/** Allows sound with a click. What it gives counts the strokes played since it was last asked. */
async function listen(page: Page) {
  await page.evaluate(`{
    window.strokes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (at) { strokes++; start.call(this, at); };
    window.peaks = [];
    const replay = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (at) {
      strokes++;
      if (this.context === audio) peaks.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
      replay.call(this, at);
    };
    const Context = AudioContext;
    window.AudioContext = function () { return (window.audio = new Context()); };
  }`);
  await topLine(page).click();
  await expect.poll(() => page.evaluate('audio.state')).toBe('running');
  return () => page.evaluate<number>('[strokes, (strokes = 0)][0]');
}

test('a guess is held on the TV and on the phones, and a burst of moves ends at the present', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, ['Ann', 'Bo', 'Cy']);
  const [ann, bo] = [
    await party.seat(code, members[0], STAGED),
    await party.seat(code, members[1], STAGED),
  ];
  const tv = await party.tv(code, SMALL_TV);
  await freeze(ann, bo, tv);
  const heard = { ann: await listen(ann), bo: await listen(bo), tv: await listen(tv) };

  await test.step('only the TV tells of a seal', async () => {
    await sealBySocket(lines[1], ['where', 'look']);
    for (const page of [ann, tv]) await expect(page.getByText('2 of 3 slips')).toBeVisible();
    expect(await heard.tv()).toBeGreaterThan(0);
    await expect.poll(() => tv.evaluate('peaks[0] ?? 0'), 'it is not silence').toBeGreaterThan(0.1);
    expect([await heard.ann(), await heard.bo()]).toEqual([0, 0]);
    await sealBySocket(lines[1], ['do']);
  });

  const { target } = lines[1].view.me;
  await send(lines[0], { type: 'buy', channel: 'where' });
  await expect(ann.getByRole('main').getByText(CLUES.where)).toBeVisible();
  await expect.poll(heard.ann, 'the buyer hears the coin').toBeGreaterThan(0);
  await guess(ann, target);
  await test.step('nothing gives the answer away', async () => {
    for (const page of [ann, bo, tv]) {
      await expect(topLine(page)).toHaveText('The moment of truth');
      await expect(page.getByRole('main')).toContainText(new RegExp(`guess(es)? “${target}”`));
      await expect(page.locator('body')).not.toContainText(/Right!|5 points|named it/);
    }
    await expect(tv.getByText(CLUES.do)).toBeHidden();
    const bought = tv.getByRole('listitem').filter({ hasText: CLUES.where });
    await expect(bought, 'an open slip does not unfold again').toHaveCSS('animation-name', 'none');
    await snap(bo, 'show-held-phone');
    await expectNoScroll(tv);
  });

  await test.step('a tap skips the wait, which otherwise ends within two seconds', async () => {
    await button(ann, 'Tap to skip the wait').click();
    await expect(ann.getByRole('heading', { name: 'Right! +5' })).toBeVisible();
    await expect(topLine(bo)).toHaveText('The moment of truth');
    for (const page of [bo, tv]) {
      await page.clock.runFor(2000);
      await expect(page.getByRole('heading', { name: 'Right! +5' })).toBeVisible();
    }
    await expect(tv.getByText(CLUES.do)).toBeHidden();
    expect(await heard.ann()).toBeGreaterThan(0);
    expect(await heard.bo()).toBe(0);
  });

  await test.step('a muted TV is silent, and keeps up with a burst', async () => {
    await button(tv, 'Menu').click();
    await tv.getByRole('radio', { name: 'Muted' }).click();
    await tv.keyboard.press('Escape');
    await heard.tv();
    await send(lines[0], { type: 'next' });
    await sealBySocket(lines[2]);
    await send(lines[1], { type: 'pass' });
    await send(lines[1], { type: 'next' });
    await expect(tv.getByText('Cy decodes')).toBeAttached();
    const opening = tv.locator('[data-scene=opening]');
    const [card, board] = await Promise.all(
      [opening, tv.getByRole('list', { name: /^Board/ })].map((one) =>
        one.evaluate((box) => box.getBoundingClientRect().toJSON()),
      ),
    );
    const margins = [
      board.left - card.left,
      board.top - card.top,
      card.right - board.right,
      card.bottom - board.bottom,
    ];
    expect(Math.min(...margins), 'the card covers the board').toBeGreaterThan(0);
    await tv.clock.runFor(1500);
    await expect(opening).toHaveAttribute('data-leaving');
    await tv.clock.runFor(500);
    await expect(topLine(tv)).toHaveText('Helpers are writing for Cy');
    await expect(tv.locator('[data-scene]')).toHaveCount(0);
    await expect(tv.getByText('Last round')).toHaveCount(2);
    expect(await heard.tv()).toBe(0);
  });
});

test('the last accusation is heard before a host’s TV shows the end, even with motion reduced', async ({
  party,
}) => {
  const { code, token } = await party.api.createRoom({ game: 'clue', settings: QUICK });
  const members = [];
  for (const name of ['Ann', 'Bo', 'Cy'])
    members.push({ name, ...(await party.api.join(code, name)) });
  const game = await Sitting.at(party, code, members);
  const host = await party.connect(code, token);
  await game.after(() => host.act({ type: 'start' }));
  const tv = await party.hostingTv(code, token, { ...SMALL_TV, reducedMotion: 'reduce' });
  const ann = await party.seat(code, members[0], STAGED);
  await freeze(tv, ann);

  const [suspect, weapon, room] = game.solution;
  await game.act({ type: 'move', to: room });
  await game.act({ type: 'suggest', suspect, weapon });
  await expect(topLine(tv)).toHaveText('Ann makes a suggestion');
  await expect(tv.getByRole('main')).not.toContainText(/has none|Nobody/);
  await tv.clock.runFor(2000);
  await expect(tv.getByText('Nobody can show a card!')).toBeVisible();

  await accuse(ann, game.solution);
  await expect(topLine(tv)).toHaveText('Ann makes an accusation');
  await expect(ann.getByText('And the envelope says…')).toBeVisible();
  await expect(ann.getByRole('dialog')).toBeHidden();
  for (const page of [tv, ann])
    await expect(page.locator('body')).not.toContainText(/wins?!|right!|It was|Play again/i);
  expect(await tv.evaluate(() => document.getAnimations().length)).toBe(0);
  await snap(ann, 'show-accusing-phone');

  await ann.getByRole('button', { name: /^Menu/ }).focus();
  await ann.evaluate(`window.clicks = 0; addEventListener('click', () => clicks++, true)`);
  await ann.keyboard.press('Space');
  await expect(topLine(ann)).toHaveText('You win!');
  expect(await ann.evaluate('clicks'), 'the key presses nothing beneath the cover').toBe(0);
  const record = tv.waitForResponse(/review/);
  await tv.clock.runFor(2000);
  await expect(tv.getByText('Ann has solved the case.')).toBeVisible();
  await expect(button(tv, 'Play again')).toBeVisible();
  await (await record).finished();
  await snap(tv, 'show-last-verdict');
  expect(tv.workers(), 'the honours wait for the envelope to open').toEqual([]);
  await tv.clock.runFor(1000);
  await expect.poll(() => tv.workers().length, 'the honours are under way').toBe(1);
  await expect(tv.locator('[data-scene=accusation]:not([data-leaving])')).toBeVisible();
  await tv.clock.resume();
  await expectAccessible(tv);
  await expect(tv.getByRole('heading', { name: /^It was/ })).toBeVisible();
  await button(tv, 'Turn on sound').click();
  await expect(button(tv, 'Turn on sound')).toBeHidden();
});

test('nothing in a reveal moves when a long clue opens', async ({ party }) => {
  const { code, lines } = await started(party, ['Ann', 'Bo', 'Cy']);
  const long = 'people commonly handle this throughout ordinary afternoons';
  await sealBySocket(lines[1], undefined, { ...CLUES, do: long });
  const tv = await party.tv(code, SMALL_TV);
  await freeze(tv);
  await send(lines[0], { type: 'pass' });
  await expect(topLine(tv)).toHaveText('The moment of truth');
  const slips = tv.getByRole('list', { name: 'The clues' });
  const held = await slips.boundingBox();
  await expect(slips.getByText(long)).toBeHidden();
  const slip = slips.locator('li').last();
  const cover = slip.getByText('What you do with it').locator('..');
  expect(await cover.boundingBox()).toEqual(await slip.boundingBox());
  await snap(tv, 'show-held-tv');
  await tv.clock.resume();
  await expect(slips.getByText(long)).toBeVisible();
  expect(await slips.boundingBox()).toEqual(held);
});

for (const [game, scene] of [
  ['dividend', 'opening'],
  ['clue', 'deal'],
]) {
  test(`a TV gets its show and sounds ready in the lobby, so the ${scene} needs no fetch`, async ({
    party,
  }) => {
    const { code, token } = await party.api.createRoom({ game });
    for (const name of ['Ann', 'Bo', 'Cy']) await party.api.join(code, name);
    const host = await party.connect(code, token);
    const tv = await party.tv(code, SMALL_TV);
    await tv.addInitScript(`{
      window.recordings = 0;
      const { startRendering } = OfflineAudioContext.prototype;
      OfflineAudioContext.prototype.startRendering = function () { recordings++; return startRendering.call(this); };
    }`);
    await freeze(tv);
    await expect.poll(() => tv.evaluate('recordings')).toBeGreaterThan(1);

    const phone = await party.phone(STAGED);
    await phone.goto(`/r/${code}/table`, { waitUntil: 'networkidle' });
    const hasWords = async (page: Page) =>
      (await page.requests()).some((request) => request.url().includes(`${game}-show`));
    expect([await hasWords(tv), await hasWords(phone)]).toEqual([true, false]);

    await tv.route(/\.js(on)?$/, () => undefined);
    await host.act({ type: 'start' });
    await expect(tv.locator(`[data-scene=${scene}]`)).toBeVisible();
  });
}

test('a phone fetches none of the TV’s show, even at the table view', async ({ party }) => {
  const dividend = await started(party, ['Ann', 'Bo', 'Cy']);
  const clue = await begin(party);
  const rooms = [
    {
      code: dividend.code,
      member: dividend.members[0],
      marks: ['lastOfAll', 'Three clues each, on'],
    },
    { code: clue.code, member: clue.ann, marks: ['how.accuse', 'Three cards go into'] },
  ];
  for (const { code, member, marks } of rooms) {
    /** Which of a key in the show's code and a sentence in its words are in what the page has fetched. */
    const found = async (page: Page) => {
      await page.waitForLoadState('networkidle');
      const files = await page.evaluate(async () => {
        const urls = performance.getEntriesByType('resource').map(({ name }) => name);
        const read = async (url: string) => ({ url, text: await (await fetch(url)).text() });
        return Promise.all(urls.filter((url) => /\.js(on)?$/.test(url)).map(read));
      });
      return ['.js', '.json'].map((ending, at) =>
        files.some(({ url, text }) => url.endsWith(ending) && text.includes(marks[at])),
      );
    };
    const phone = await party.seat(code, member, STAGED);
    expect(await found(phone)).toEqual([false, false]);
    await phone.goto(`/r/${code}/table`);
    await expect(topLine(phone)).toContainText('Ann');
    expect(await found(phone)).toEqual([false, false]);
    await phone.setViewportSize(SMALL_TV.viewport);
    await expect(phone.getByRole('heading', { name: 'How it goes' })).toBeVisible();
    expect(await found(phone)).toEqual([true, true]);
  }
});
