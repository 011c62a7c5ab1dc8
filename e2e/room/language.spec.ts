import { expect, openLink, test, topLine } from '../party';

const WORDS = '**/_next/static/media/*.json';

test('a phone is sent its own language alone, and only the areas that it shows', async ({
  party,
}) => {
  const { code } = await party.room('clue', ['Ann']);
  const sentTo = async (locale: string, label: string) => {
    const page = await party.phone({ locale });
    const bodies: Promise<string>[] = [];
    page.on(
      'response',
      (answer) => /\.(js|json)$/.test(answer.url()) && bodies.push(answer.text()),
    );
    await openLink(page, code);
    await page.getByLabel(label).waitFor();
    return (await Promise.all(bodies)).join();
  };
  const english = await sentTo('en-US', 'Your name');
  expect(english).toContain('Take a seat');
  expect(english).not.toMatch(/[¿¡]|anfitrión|partida|Roll the die/);
  const spanish = await sentTo('es-419', 'Tu nombre');
  expect(spanish).toContain('anfitrión');
  expect(spanish).not.toContain('Take a seat');
});

test('words that do not come are asked for again, and nothing typed is lost', async ({ party }) => {
  const { code } = await party.room('dividend', ['Ann']);
  const page = await party.phone();
  // The page's head asks for three files ahead of its scripts.
  await page.route(WORDS, (route) => route.abort(), { times: 4 });
  await openLink(page, code);
  await page.getByLabel('Your name').fill('Bo');

  await page.route(WORDS, (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  await page.getByRole('radio', { name: 'Español' }).check();
  await failed;
  await expect(page.getByLabel('Your name')).toHaveValue('Bo');
  await page.unroute(WORDS);
  await expect(page.getByLabel('Tu nombre')).toHaveValue('Bo');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');

  await page.route(WORDS, (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.getByLabel('Tu nombre').press('Enter');
  await expect(topLine(page)).toHaveText('Dos pueden jugar a Futuros');
  await expect(page.getByText('Bolsa', { exact: false }).first()).toBeVisible();
});

test('a page whose words an upgrade has taken away reloads, and only once', async ({ party }) => {
  const page = await party.phone();
  await page.goto('/');
  let loads = 0;
  await page.getByRole('radio', { name: 'Español' }).waitFor();
  page.on('load', () => loads++);
  await page.route(WORDS, (route) => route.fulfill({ status: 404 }));
  const reloaded = page.waitForEvent('load');
  await page.getByRole('radio', { name: 'Español' }).click();
  await reloaded;
  await page.waitForEvent('response', (answer) => answer.status() === 404);
  await page.unroute(WORDS);
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  expect(loads).toBe(1);
});

test('a page whose words keep failing says so, in the browser’s language', async ({ party }) => {
  const page = await party.phone({ locale: 'de-AT' });
  await page.route(WORDS, (route) => route.abort());
  await page.goto('/');
  await expect(page.getByText('Lädt noch')).toBeHidden();
  await expect(page.getByText('Lädt noch')).toBeVisible();
  await expect(page.getByText('Lädt noch')).toHaveAttribute('lang', 'de');
});
