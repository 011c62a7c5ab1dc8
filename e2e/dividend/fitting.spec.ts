import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectNoScroll, expectNoSidewaysScroll, snap, test, topLine } from '../party';
import { button, clueField, sealBySocket, send, started } from './play';

const PACKS = new URL('../../packages/dividend/data/packs/', import.meta.url);
const OBJECTS = [
  ...new Set(
    readdirSync(PACKS).flatMap((file) =>
      Object.values(JSON.parse(readFileSync(new URL(file, PACKS), 'utf8'))).flat(2),
    ),
  ),
];

/** The objects of every pack whose longest word is widest on a board, and the widest of those that stand three abreast. */
function widest(page: Page) {
  return page.evaluate(async (objects) => {
    const pen = document.createElement('canvas').getContext('2d')!;
    pen.font = '600 16px "Playfair Display Variable"';
    await document.fonts.load(pen.font);
    const width = (object) =>
      Math.max(...object.split(/[ -]/).map((word) => pen.measureText(word).width));
    const sorted = objects
      .map((object) => [object, width(object)])
      .sort((one, other) => other[1] - one[1])
      .map(([object]) => object);
    const short = sorted.filter((object) => object.length <= 20 && !/\S{13}/.test(object));
    return [sorted.slice(0, 6), short.slice(0, 6)];
  }, OBJECTS);
}

/** Words of the page that are split over lines, or that stick out of a box that they are in. */
function damaged(page: Page, words: string[]) {
  return page.evaluate((words) => {
    const found = [];
    let seen = 0;
    const walker = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest('.sr-only')) continue;
      for (const word of words.filter((one) => node.textContent.includes(one))) {
        seen++;
        const range = document.createRange();
        range.setStart(node, node.textContent.indexOf(word));
        range.setEnd(node, range.startOffset + word.length);
        if (range.getClientRects().length > 1) found.push(`${word} is broken`);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        const middle = (top + bottom) / 2;
        for (let box = node.parentElement; box; box = box.parentElement) {
          if (!box.matches('li, td, th, button, section, main')) continue;
          const edge = box.getBoundingClientRect();
          if (left < edge.left - 1 || right > edge.right + 1 || middle > edge.bottom)
            found.push(`${word} is cut by a ${box.tagName}`);
        }
      }
    }
    return seen > 0 ? found : ['no word is on the page'];
  }, words);
}

test('the packs’ widest words are never broken or cut, at 320 px or on a 720p TV', async ({
  party,
}) => {
  const phone = await party.phone();
  await phone.goto('/');
  const boards = await widest(phone);
  const clues = { where: 'Krankenhauszimmer', look: 'ZYLINDERFÖRMIG', do: 'zusammenschrauben' };
  const words = [...boards.flat(), ...Object.values(clues)].flatMap((text) => text.split(/[ -]/));
  const file = JSON.stringify(
    [...boards, ...boards, ...boards].map((board, turn) => [
      ...board.slice(turn),
      ...board.slice(0, turn),
    ]),
  );
  const names = ['Ann', 'Wilhelmina Featherst', 'Maximiliane', 'Di', 'Ed', 'Flo'];
  const { code, members, lines } = await started(party, names, { boards: 'custom' }, file);
  const narrow = { viewport: { width: 320, height: 568 }, locale: 'es' };
  const [ann, tv] = [
    await party.seat(code, members[0], narrow),
    await party.tv(code, { viewport: { width: 1280, height: 720 } }),
  ];
  const look = async (name: string) => {
    for (const [device, page] of Object.entries({ phone: ann, tv })) {
      await snap(page, `dividend-words-${name}-${device}`);
      await expect.poll(() => damaged(page, words), `${name} on the ${device}`).toEqual([]);
    }
    await expectNoSidewaysScroll(ann);
    await expectNoScroll(tv);
  };

  for (const [round, decoder] of lines.entries()) {
    const helper = lines[(round + 1) % lines.length];
    await sealBySocket(helper, undefined, clues);
    const { me, table } = helper.view;
    const object = table.board.objects.find((other) => other !== me.target);
    await send(decoder, { type: 'buy', channel: 'look' });
    for (const page of [ann, tv])
      await expect(page.locator('main').getByText(clues.look)).toBeVisible();
    await button(ann, round === 0 ? object : 'Toca para ver el objetivo').click();
    await look(`shop-${round}`);
    await send(decoder, { type: 'guess', object });
    for (const page of [ann, tv])
      await expect(page.locator('main').getByText(clues.do)).toBeVisible();
    await look(`reveal-${round}`);
    await send(decoder, { type: 'next' });
  }
  for (const page of [ann, tv]) await expect(topLine(page)).toContainText(': 0');
  await look('final');
});

test('held sideways, a phone shows the whole round without scrolling', async ({ party }) => {
  const { code, members, lines } = await started(party, ['Ann', 'Bo', 'Cy', 'Di']);
  const sideways = { viewport: { width: 640, height: 360 } };
  const [ann, bo] = [
    await party.seat(code, members[0], sideways),
    await party.seat(code, members[1], sideways),
  ];
  const fits = async (page: Page, name: string) => {
    await snap(page, `dividend-sideways-${name}`);
    await expectNoScroll(page);
  };
  await button(bo, 'Got it').click();
  await expect(clueField(bo, 'WHERE')).toBeVisible();
  await fits(bo, 'writing');
  const purse = await bo.getByText('Round 1 of 4').boundingBox();
  const slip = await bo.getByRole('region', { name: 'WHERE' }).boundingBox();
  expect(slip.y - purse.y - purse.height).toBeGreaterThanOrEqual(4);
  await fits(ann, 'waiting');
  await sealBySocket(lines[2]);
  await send(lines[0], { type: 'buy', channel: 'where' });
  for (const page of [ann, bo]) await expect(button(page, 'Challenge WHERE')).toBeVisible();
  await fits(ann, 'decoder');
  await fits(bo, 'helper');
  await send(lines[0], { type: 'pass' });
  await expect(ann.getByRole('heading', { name: 'No guess' })).toBeVisible();
  await snap(ann, 'dividend-sideways-reveal');
  const next = await button(ann, 'Next round').boundingBox();
  expect(next.y + next.height).toBeLessThanOrEqual(360);
  for (const part of [
    ann.getByText('You passed', { exact: true }),
    ann.getByRole('list', { name: 'The clues' }),
  ]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(next.y);
  }
});
