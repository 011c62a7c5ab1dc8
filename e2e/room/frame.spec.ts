import { expect, test } from '../party';
import { button, fromMenu, seats } from './table';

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
  await button(ann, 'Rules').click();
  await ann.goBack();
  await expect(ann.getByRole('dialog')).toHaveCount(0);
  await expect(seats(ann)).toHaveCount(2);
  expect(await ann.evaluate(() => window.scrollY)).toBe(200);

  await button(ann, 'Rules').click();
  await button(ann, 'Close').click();
  await ann.goBack();
  await expect(button(ann, 'Play on this device')).toBeVisible();
});
