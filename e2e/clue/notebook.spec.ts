import { WEAPONS } from '@parlour/clue/rules';
import { checkScreen, expect, test } from '../party';
import { begin, button, titled } from './sitting';

test('a mark follows the seat to another device, and is flagged if it contradicts a fact', async ({
  party,
}) => {
  const { code, game, ann } = await begin(party);
  const cell = new RegExp(`${titled(game.me(ann).hand[0]!).source}, Ann:`, 'i');
  const page = await party.seat(code, ann);
  await button(page, 'Notebook').click();
  await button(page, cell).click();
  await expect.poll(() => game.me(ann).marks).not.toEqual({});

  const other = await party.seat(code, ann);
  await button(other, 'Notebook').click();
  await expect(button(other, cell)).toHaveAccessibleName(
    /has it, marked no, your mark contradicts the facts$/,
  );
  await checkScreen(other, 'clue-flagged');
});

test('with assist off the notebook holds only one’s own marks, and flags none', async ({
  party,
}) => {
  const { code, game, ann } = await begin(party, { assist: 'off' });
  const cell = new RegExp(`${titled(game.me(ann).hand[0]!).source}, Ann:`, 'i');
  const page = await party.seat(code, ann);
  await button(page, 'Notebook').click();
  await expect(button(page, /: blank$/)).toHaveCount(21 * 4);
  for (const words of ['marked no', 'marked yes', 'marked maybe', 'blank']) {
    await button(page, cell).click();
    await expect(button(page, cell)).toHaveAccessibleName(new RegExp(`: ${words}$`));
  }
});

test('a spectator has a notebook of the public facts, whose marks outlast a reload', async ({
  party,
}) => {
  const { code, game } = await begin(party);
  while (!game.table.log.some(({ type }) => type === 'suggestion') || game.table.phase !== 'end')
    await game.step();
  const page = await party.phone();
  await page.goto(`/r/${code}/table`);
  await button(page, 'Notebook').click();
  await expect(button(page, /does not have it|showed one of three/).first()).toBeVisible();
  await expect(button(page, /: has it/)).toHaveCount(0);
  await button(page, /^Rope, Envelope/).click();
  await page.reload();
  await button(page, 'Notebook').click();
  await expect(button(page, 'Rope, Envelope: marked no')).toBeVisible();
});

test('a card that was shown waits until it is looked at, past the turn and a reload', async ({
  party,
}) => {
  const { code, game, ann } = await begin(party);
  while (game.me(ann).seen.length === 0)
    await game.step('lounge', ['plum', WEAPONS[game.table.log.length % 6]!, 'hall']);
  await game.act({ type: 'end' });
  const page = await party.seat(code, ann);
  await button(page, /showed you a card/).click();
  await expect(page.getByText(titled(game.me(ann).seen[0]!.card, '(Bo|Cy) has'))).toBeVisible();
  await button(page, 'Turn the card back').click();
  await page.reload();
  await expect(button(page, /^Tap to see your/)).toBeVisible();
  await expect(button(page, /showed you a card/)).toHaveCount(0);
});
