import type { Page } from '@playwright/test';
import {
  checkFromTop,
  checkScreen,
  expect,
  expectNoScroll,
  joinAs,
  startGame,
  test,
  topLine,
} from '../party';
import { refuseNextAction } from '../room/table';
import { button, buy, clueField, confirm, guess, moveOn, seal, send, started } from './play';

/** They spell nothing on any board. */
const WORDS = { WHERE: 'nearby', LOOK: 'smallish', DO: 'gets a job done' };
const NINE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Wilhelmina Featherst', 'Ivy'];

async function sealAll(page: Page, channels = Object.keys(WORDS)) {
  for (const channel of channels) await seal(page, channel, WORDS[channel]);
}

async function targetOn(author: Page) {
  await button(author, 'Tap to see the target').click();
  return author.locator('.face-down bdi').innerText();
}

async function checkTv(tv: Page, name: string) {
  await checkScreen(tv, name);
  await expectNoScroll(tv);
}

test('two phones are offered Futures, and play its three laps to the end', async ({ party }) => {
  const [ann, bo] = [await party.phone(), await party.phone()];
  await ann.goto('/');
  await button(ann, 'Play on this device').click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('Your name').press('Enter');
  await ann.waitForURL(/\/r\//);
  const code = ann.url().split('/').at(-1)!;
  await joinAs(bo, code, 'Bo');

  for (const phone of [ann, bo]) await expect(topLine(phone)).toHaveText('Two can play Futures');
  await checkScreen(ann, 'futures-offer');
  await button(ann, 'Switch to Futures').click();
  await expect(ann.getByRole('radio', { name: 'Everyday' })).toBeChecked();
  await ann.getByRole('radio', { name: /^Futures/ }).scrollIntoViewIfNeeded();
  await checkScreen(ann, 'futures-lobby');
  await startGame(ann);

  for (let lap = 0; lap < 3; lap++) {
    await expect(topLine(ann)).toHaveText('Write your 3 clues');
    if (lap === 0) {
      await checkScreen(ann, 'futures-writer');
      await clueField(ann, 'WHERE').fill('quite nearby');
      await expect(ann.getByText('WHERE takes one word, and this has 2.')).toBeVisible();
    }
    await sealAll(ann);
    await expect(topLine(ann)).toHaveText('Waiting for Bo');
    await sealAll(bo);
    for (const [decoder, author] of [
      [ann, bo],
      [bo, ann],
    ] as const) {
      await buy(decoder, 'WHERE');
      await guess(decoder, await targetOn(author));
      await moveOn(decoder);
    }
  }
  for (const phone of [ann, bo]) await expect(topLine(phone)).toHaveText('Final score: 36');
  await ann.getByRole('link', { name: 'Past games' }).click();
  await expect(ann.getByText('Futures · Score 36 · 6 of 6 right')).toBeVisible();
  await expect(ann.getByRole('list', { name: 'Futures · Standard' })).toContainText('6.00');
  await checkScreen(ann, 'futures-history');
});

test('nine phones and a TV play through a reload, a void slip, a challenge, a hunch and a leaver', async ({
  party,
}) => {
  test.slow();
  const settings = { mode: 'futures', pack: 'everyday', writingSeconds: 600 };
  const { code, members, lines } = await started(party, NINE, settings);
  const phones: Page[] = [];
  for (const member of members) phones.push(await party.seat(code, member));
  const [ann, bo, cy, di, ed, flo, gus, wil, ivy] = phones;
  const tv = await party.tv(code);

  await test.step('a reload keeps what was sealed and what was half typed', async () => {
    await seal(bo, 'DO', WORDS.DO);
    await clueField(bo, 'WHERE').fill('near');
    await bo.reload();
    await expect(clueField(bo, 'WHERE')).toHaveValue('near');
    await button(bo, 'Rewrite DO').click();
    await expect(clueField(bo, 'DO')).toHaveValue(WORDS.DO);
    // Two seals this quick, with no typing between, would be taken for a double tap.
    await clueField(bo, 'DO').fill('');
    await button(bo, 'Tap to see the target').first().click();
    await expect(bo.locator('.face-down bdi')).toHaveText(
      lines[1].view.me.orders.map(({ target }) => target),
    );
    await checkFromTop(bo, 'futures-writer-targets');
  });

  await test.step('the host ends the writing, with one draft clean and one spelling its target', async () => {
    for (const phone of [ann, bo, ed, flo, gus, wil, ivy]) await sealAll(phone);
    await sealAll(cy, ['WHERE', 'DO']);
    await sealAll(di, ['WHERE', 'LOOK']);
    const { target } = lines[3].view.me.orders[2];
    await clueField(cy, 'LOOK').fill('draftish');
    await clueField(di, 'DO').fill(target);
    await lines[2].until(({ me }) => me.orders[1].text === 'draftish');
    await lines[3].until(({ me }) => me.orders[2].text === target);
    await expect(topLine(tv)).toHaveText('Waiting for Cy and Di');
    await expect(tv.getByText('7 of 9 have finished')).toBeVisible();
    await checkTv(tv, 'futures-tv-writing');
    await checkScreen(ann, 'futures-writer-done');
    // If the writing has taken a minute, the top line offers the same.
    await ann.getByRole('main').getByRole('button', { name: 'End the writing' }).click();
    await confirm(ann, 'End the writing');
    await expect(tv.getByText('Void: not sealed in time')).toBeVisible();
    await expect(button(ann, /^DO 3/)).toBeDisabled();
    await expect(di.getByText('Your DO slip was not sealed in time')).toBeVisible();
  });

  await test.step('an onlooker challenges, an author rules, and hunches wait for the reveal', async () => {
    await buy(ann, 'LOOK');
    await expect(tv.getByText('draftish', { exact: true })).toBeVisible();
    const target = await targetOn(cy);
    await expect(cy.getByText('Your LOOK: “draftish”')).toBeVisible();
    await checkScreen(cy, 'futures-author');
    const wrong = lines[0].view.table.board.objects.find((object) => object !== target);
    await expect(topLine(ed)).toHaveText('Ann is choosing. Any hunch?');
    const late = await refuseNextAction(ivy);
    await button(ivy, wrong).click();
    await expect(late).toBeVisible();
    for (const [phone, object] of [
      [ed, wrong],
      [ed, target],
      [wil, target],
      [flo, wrong],
    ]) {
      await button(phone, object).click();
    }
    await lines[4].until(({ me }) => me.hunch === target);
    await ed.reload();
    await expect(ed.getByText(`Your secret hunch: ${target}`)).toBeVisible();
    await checkScreen(ed, 'futures-onlooker');
    await checkTv(tv, 'futures-tv-shop');
    await expect(tv.getByText(/hunch/i)).toBeHidden();
    await expect(late).toBeHidden();

    await button(gus, 'Challenge LOOK').click();
    await confirm(gus, 'Challenge');
    await expect(topLine(ed)).toHaveText('An author must rule on a challenge');
    await button(bo, 'Uphold: refund it').click();
    await expect(tv.getByText('Struck out and refunded')).toBeVisible();
    await guess(ann, wrong);
    await expect(tv.getByText('Right hunches: Ed and Wilhelmina Featherst')).toBeVisible();
    await expect(flo.getByText(`Your hunch was “${wrong}”.`)).toBeVisible();
    await checkTv(tv, 'futures-tv-reveal');
    await checkScreen(ed, 'futures-reveal');
    await moveOn(ann);
  });

  await test.step('a leaver takes their round along, and their clues stand', async () => {
    await send(lines[2], { type: 'leave' });
    await expect(tv.getByText('Round 2 of 8')).toBeVisible();
    for (const [decoder, author] of [
      [bo, di],
      [di, ed],
      [ed, flo],
      [flo, gus],
      [gus, wil],
      [wil, ivy],
      [ivy, ann],
    ]) {
      await buy(decoder, 'WHERE');
      await guess(decoder, await targetOn(author));
      await moveOn(decoder);
    }
    await expect(topLine(tv)).toHaveText('Final score: 44');
    await checkTv(tv, 'futures-tv-final');
    await expect(ed.getByText('Your hunches: 1 of 1 right')).toBeVisible();
  });

  await ed.getByRole('link', { name: 'Review this game' }).click();
  await expect(
    ed.getByRole('main').getByText('Right hunches: Ed and Wilhelmina Featherst'),
  ).toBeVisible();
  await expect(ed.getByRole('main').getByText('by Di · Not sealed')).toBeVisible();
});

test('a clue that is still being typed when writing ends is sealed as it stands', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, ['Ann', 'Bo'], { mode: 'futures' });
  const bo = await party.seat(code, members[1]);
  // No gap in this typing is long enough for a draft that waited for a pause.
  const typing = clueField(bo, 'WHERE').pressSequentially('z'.repeat(60), { delay: 100 });
  await lines[1].until(({ me }) => me.orders[0].text !== '');
  expect(lines[1].view.me.orders[0].text.length).toBeLessThan(60);
  await send(lines[0], { type: 'close-writing' });
  expect(lines[0].view.table.channels.where.state).toBe('closed');
  await typing.catch(() => undefined);
});

test('a double tap seals one slip, and a refusal for a pause ends with the pause', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, ['Ann', 'Bo'], { mode: 'futures' });
  const bo = await party.seat(code, members[1]);
  for (const channel of ['WHERE', 'LOOK']) await clueField(bo, channel).fill(WORDS[channel]);
  await send(lines[0], { type: 'pause' });
  await button(bo, 'Seal WHERE').click();
  const refusal = bo.getByRole('region', { name: 'WHERE' }).getByText('The game is paused.');
  await expect(refusal).toBeVisible();
  await send(lines[0], { type: 'resume' });
  await expect(refusal).toBeHidden();

  await clueField(bo, 'WHERE').fill('close');
  await button(bo, /^Seal (WHERE|LOOK)$/).evaluateAll((buttons) =>
    buttons.forEach((one) => one.click()),
  );
  await expect(button(bo, 'Rewrite WHERE')).toBeVisible();
  await send(lines[1], { type: 'draft', channel: 'look', text: 'still open' });
});

test('twelve with long names fit a small TV, while writing and when all eight hunches are right', async ({
  party,
}) => {
  const names = [...'ABCDEFGHIJKL'].map((letter) => `${letter}nastasia Wolfeschle`);
  const { code, lines } = await started(party, names, {
    mode: 'futures',
    pack: 'everyday',
    language: 'de',
  });
  const tv = await party.tv(code, { viewport: { width: 1280, height: 720 } });
  await expect(topLine(tv)).toHaveText('12 players are writing');
  await checkTv(tv, 'futures-tv-twelve-writing');
  const plain = await party.phone({ viewport: { width: 1280, height: 720 } });
  await plain.route(/dividend-show/, () => undefined);
  await plain.goto(`/r/${code}/table`);
  await expect(plain.getByRole('heading', { name: 'Decoding in turn' })).toBeVisible();
  await checkTv(plain, 'futures-tv-twelve-before-its-show');
  await plain.close();
  await send(lines[0], { type: 'close-writing' });
  // By the third round the ledger has more rows than it shows.
  for (const round of [1, 2, 3]) {
    if (round > 1) await send(lines[round - 2], { type: 'next' });
    const { me } = await lines[round].until(({ me, table }) => table.round === round && me.target);
    for (const line of [...lines.slice(round + 3), ...lines.slice(0, round - 1)])
      await send(line, { type: 'hunch', object: me.target });
    await send(lines[round - 1], { type: 'guess', object: me.target });
  }
  const ledger = tv.getByRole('table', { name: 'The ledger' });
  await expect(ledger.getByText('right', { exact: true })).toHaveCount(2);
  await expect(tv.getByText('8 right hunches')).toBeInViewport({ ratio: 1 });
  await expect(tv.getByText('8 right hunches').locator('[data-face]')).toHaveCount(8);
  await checkTv(tv, 'futures-tv-twelve-reveal');
  expect(
    await ledger.evaluate((table) => parseFloat(getComputedStyle(table).fontSize)),
  ).toBeGreaterThan(19);
});
