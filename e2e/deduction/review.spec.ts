import { explain, solve } from '@parlour/clue/deduction';
import { lessonsOf, positionAt, progressOf } from '@parlour/clue/review';
import { CARDS, QUICK } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import { checkScreen, expect, test } from '../party';
import { REVIEW, serveSeededGame } from './recorded-game';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const findingOf = (page: Page, name: string) =>
  page.getByRole('article').filter({ has: page.getByRole('heading', { name, exact: true }) });
const caption = (page: Page) =>
  page.getByRole('region', { name: 'The game, step by step' }).getByRole('status');

test('a long argument opens on its last steps, unfolds, and leads to what it cites', async ({
  party,
}) => {
  const page = await party.phone();
  const game = await serveSeededGame(page, 'sleuth', 1);
  const step = game.log.length - 1;
  const position = positionAt(game, step, 's0');
  const holders = [...game.players.map(({ seat }) => seat), 'envelope'];
  const cells = CARDS.flatMap((card) => holders.map((holder) => ({ card, holder })));
  const lengths = cells.map((cell) => explain(position, cell)?.lines.length ?? 0);
  const longest = Math.max(...lengths);

  await page.goto(`${REVIEW}#step=${step}&eyes=1`);
  const squares = page.getByRole('table').getByRole('button');
  await expect(squares.filter({ hasText: '%' }).first()).toBeVisible();
  await squares.nth(lengths.indexOf(longest)).click();
  const sheet = page.getByRole('dialog');
  const lines = sheet.getByRole('listitem');
  const why = sheet.getByRole('button', { name: /^Why\?/ }).first();
  await expect(why).toBeVisible();
  const opening = await lines.count();
  expect(opening).toBeLessThan(longest);
  await checkScreen(page, 'argument-folded');
  await why.click();
  await expect.poll(() => lines.count()).toBeGreaterThan(opening);
  await checkScreen(page, 'argument-unfolded');
  await button(page, `Show all ${longest} steps`).click();
  await expect(lines).toHaveCount(longest);

  const cited = sheet.getByRole('button', { name: /^Suggestion \d+$/ }).first();
  await cited.click();
  const [said] = /\w+ suggested .+? in the [\w ]+\./.exec(
    await sheet.getByRole('blockquote').innerText(),
  )!;
  await checkScreen(page, 'argument-cited');
  await button(page, 'See it on the board').click();
  await expect(caption(page)).toContainText(said);
  await expect(page).not.toHaveURL(new RegExp(`#step=${step}&`));

  const { cards } = solve(position);
  await page.goto(`${REVIEW}#step=${step}&eyes=1`);
  await expect(page.getByRole('slider')).toHaveValue(String(step));
  const open = cells.findIndex(({ card, holder }) => cards[card][holder]! % 1 > 0);
  await expect(squares.nth(open)).toContainText('%');
  await squares.nth(open).click();
  await expect(sheet).toContainText(/It (rose|fell) most, from \d+% to \d+%.+Suggestion \d+/);
  await checkScreen(page, 'argument-unsettled');
});

test('the review of a game with no die counts at each step, and weighs each question', async ({
  party,
}) => {
  for (const [size, page] of [
    ['phone', await party.phone()],
    ['wide', await party.tv()],
  ] as const) {
    const game = await serveSeededGame(page, 'novice', 1, QUICK);
    const { bySteps } = progressOf(game, 's0');
    const { lessons, mostWasted } = lessonsOf(game, 's0');
    const { entry } = lessons.find(({ entry }) => bySteps[entry + 1]! < bySteps[entry]!)!;

    await page.goto(`${REVIEW}#step=${entry}&eyes=1`);
    const finding = findingOf(page, 'Ann');
    await expect(finding).toContainText(`${bySteps[entry]} solutions at this step`);
    await checkScreen(page, `lessons-board-${size}`);
    await page.getByRole('table').getByRole('row').nth(12).scrollIntoViewIfNeeded();
    await expect(button(page, 'Next')).toBeInViewport();
    await button(page, 'Next').click();
    await expect(page).toHaveURL(new RegExp(`#step=${entry + 1}&eyes=1$`));
    await page.reload();
    await expect(finding).toContainText(`${bySteps[entry + 1]} solutions at this step`);

    await finding.getByText('How good were Ann’s questions?').click();
    const turns = finding.getByRole('listitem');
    await expect(turns).toHaveCount(lessons.length);
    await expect(turns.filter({ hasText: 'Best turn' })).toHaveCount(1);
    const wasted = turns.filter({ hasText: 'Most wasted turn' });
    await expect(wasted).toContainText(
      new RegExp(`Best there: .+${Math.round(mostWasted!.better!.worth * 100)}%`),
    );
    await finding.evaluate((card) => card.scrollIntoView());
    await checkScreen(page, `lessons-${size}`);
    await wasted.getByRole('button').click();
    await expect(caption(page)).toContainText(`Turn ${mostWasted!.turn} of`);
  }
});
