import { checkScreen, expect, expectNoScroll, joinAs, openLink, test, topLine } from '../party';
import { button, fromMenu, playSession, seatOf, seats } from './table';

test('a second Sam is asked for another name, and keeps what was typed', async ({ party }) => {
  const { code } = await party.room('dividend', ['Sam']);
  const phone = await party.phone();
  await openLink(phone, code);
  const name = phone.getByLabel('Your name');
  await name.fill(' sam\u2800');
  await name.press('Enter');
  await expect(name).toHaveAccessibleDescription(/Choose another/);
  await expect(name).toHaveValue(' sam\u2800');
  await checkScreen(phone, 'name-taken');

  await name.fill('Sam B');
  await name.press('Enter');
  await expect(seatOf(phone, 'Sam B')).toContainText('you');
  await expect(phone.getByRole('main'), 'where the keyboard goes on from').toBeFocused();
});

test('names in any script are shown whole, up to 20 characters as people count them', async ({
  party,
}) => {
  const families = '👩‍👩‍👧'.repeat(20);
  const names = ['שרה', 'محمد', 'Zoë Ñandú', '山田 太郎', 'W'.repeat(20), 'a\0b\u202Ec', 'd\ud83d'];
  const { code } = await party.room('dividend', names);
  const phone = await party.phone();
  await phone.goto(`/r/${code}`);
  await phone.getByLabel('Your name').fill(`${families}x`);
  await expect(phone.getByText('A name has at most 20 characters.')).toBeVisible();
  await checkScreen(phone, 'join-scripts');

  // Left to themselves, two right-to-left names would swap places across their comma.
  const [first, second] = await phone.getByText('are at the table').evaluate(
    (line, names) => {
      const text = line.firstChild!;
      return names.map((name) => {
        const range = new Range();
        range.setStart(text, text.textContent!.indexOf(name));
        range.setEnd(text, text.textContent!.indexOf(name) + name.length);
        return range.getBoundingClientRect().left;
      });
    },
    names.slice(0, 2),
  );
  expect(first).toBeLessThan(second!);

  await joinAs(phone, code, families);
  await expect(seats(phone).locator('bdi')).toHaveText([
    ...names.slice(0, 5),
    'abc',
    'd',
    families,
  ]);
  await seats(phone).last().scrollIntoViewIfNeeded();
  await checkScreen(phone, 'lobby-scripts');
});

test('markup, formulas and __proto__ stay text on every page and in the ledger', async ({
  party,
}) => {
  const names = ['<img onerror=f()>', '=1+1', '__proto__', '{name} <b>'];
  const { code, members } = await playSession(party, names);
  const phone = await party.seat(code, members[0]!);
  await fromMenu(phone, 'Chat');
  await phone.getByLabel('Say something').fill('<img src=x onerror=alert(1)>');
  await button(phone, 'Send').click();
  await expect(phone.getByRole('log')).toContainText(
    '<img onerror=f()> <img src=x onerror=alert(1)>',
  );
  await expect(phone.locator('img')).toHaveCount(0);

  for (const path of ['/', `/r/${code}/history`]) {
    await phone.goto(path);
    for (const name of names) await expect(phone.getByRole('main')).toContainText(name);
    await expect(phone.locator('img')).toHaveCount(0);
  }
  const ledger = await phone.getByRole('link', { name: 'Ledger as CSV' }).getAttribute('href');
  const csv = await (await phone.request.get(ledger!)).text();
  expect(csv).toContain('=1+1');
  expect(csv).not.toMatch(/(^|,)"?=/m);

  const tv = await party.tv(code);
  for (const name of names) await expect(tv.getByRole('main')).toContainText(name);
  await expect(tv.locator('img')).toHaveCount(0);
  await expectNoScroll(tv);
});

test('a code works as it is heard, in the box and in the address', async ({ party }) => {
  const { code } = await party.room('dividend', ['Ann']);
  const heard = `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase();
  const phone = await party.phone();
  await phone.goto('/');
  const box = phone.getByLabel('Been given a code?');

  await box.fill('banana');
  await box.press('Enter');
  await expect(box).toHaveAccessibleDescription(/six letters with no vowels/);
  await box.fill('qqq qqq');
  await box.press('Enter');
  await expect(box).toHaveAccessibleDescription(/room/i);
  await box.fill(heard);
  await box.press('Enter');
  await expect(topLine(phone)).toHaveText(`Room ${code}`);

  await phone.goto(`/r/${heard}`);
  await expect(topLine(phone)).toHaveText(`Room ${code}`);
});

test('each device has its own language, and the Spanish says that a model translated it', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', ['Ann']);
  const ann = await party.seat(code, members[0]!);
  const ana = await party.phone({ locale: 'es-MX' });
  await ana.goto('/');
  await expect(ana.getByText('Traducción hecha por un modelo')).toBeVisible();
  await expect(ana.locator('html')).toHaveAttribute('lang', 'es');
  await checkScreen(ana, 'home-es');

  await ana.goto(`/r/${code}`);
  await ana.getByLabel('Tu nombre').fill('ann');
  await button(ana, 'Sentarme').click();
  await expect(ana.getByText('Ya hay alguien con ese nombre.')).toBeVisible();
  await ana.getByLabel('Tu nombre').fill('Ana');
  await button(ana, 'Sentarme').click();
  await expect(topLine(ana)).toHaveText('Dos pueden jugar a Futuros');
  await expect(topLine(ann)).toHaveText('Two can play Futures');

  await button(ann, 'Menu').click();
  await ann.getByRole('dialog').getByRole('radio', { name: 'Español' }).click();
  await checkScreen(ann, 'menu-es');
  await ann.reload();
  await expect(topLine(ann)).toHaveText('Dos pueden jugar a Futuros');
  await checkScreen(ann, 'lobby-es');
});

test('a name beyond the Latin letters is set in Parlour’s typeface, and no file of it is fetched twice', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Żółć', 'Юлия']);
  const phone = await party.seat(code, members[0]!);
  await expect(seats(phone)).toHaveCount(3);
  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send('DOM.enable');
  await devtools.send('CSS.enable');
  const typefaces = async () => {
    const { root } = await devtools.send('DOM.getDocument');
    const query = { nodeId: root.nodeId, selector: 'main li bdi' };
    const { nodeIds } = await devtools.send('DOM.querySelectorAll', query);
    const used = await Promise.all(
      nodeIds.map((nodeId) => devtools.send('CSS.getPlatformFontsForNode', { nodeId })),
    );
    return used.map(({ fonts }) => [...new Set(fonts.map(({ familyName }) => familyName))].join());
  };
  await expect.poll(typefaces).toEqual(Array(3).fill('Playfair Display'));

  const files = await phone.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /([^/.]+)\.[^/]*woff2$/.exec(name)?.[1] ?? []),
  );
  expect(files.sort()).toEqual([
    'playfair-display-cyrillic-wght-normal',
    'playfair-display-latin-ext-wght-normal',
    'playfair-display-latin-wght-normal',
    'source-sans-3-latin-wght-normal',
  ]);
});
