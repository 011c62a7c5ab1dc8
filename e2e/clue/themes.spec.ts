import { readFileSync } from 'node:fs';
import {
  CARDS,
  CLASSIC_TITLES,
  isRoom,
  isSuspect,
  isWeapon,
  QUICK,
  WEAPONS,
  type Card,
  type ClueSettings,
  type Trio,
} from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import {
  checkScreen,
  expect,
  expectAccessible,
  expectNoScroll,
  expectNoSidewaysScroll,
  startGame,
  test,
  topLine,
  type Member,
} from '../party';
import { begin, button, Sitting } from './sitting';

const NAMES: Record<Card, string> = {
  scarlet: '<img src=x onerror=a()>',
  mustard: 'סבתא רחל',
  white: 'W'.repeat(24),
  green: 'Grandmother',
  peacock: '=1+1',
  plum: '__proto__',
  candlestick: '<b>the mop</b>',
  knife: 'الملعقة الكبيرة',
  'lead-pipe': '傘'.repeat(24),
  revolver: 'the frisbee',
  rope: '{name}',
  wrench: 'a 🥄',
  study: 'M'.repeat(24),
  hall: 'the porch',
  lounge: 'غرفة الجلوس',
  'dining-room': '</text><script>',
  kitchen: 'Ж'.repeat(24),
  ballroom: 'the cupboard downstairs',
  conservatory: 'Wohnzimmer-Esszimmer',
  'billiard-room': 'Zoë’s den',
  library: 'the shed',
};
const QUESTION = 'Who hid <i>the remote</i>, and where?';
const WEAPON = /\b(weapons?|candle-?stick|knife|lead pipe|revolver|rope|wrench|armas?)\b/gi;
const CLASSIC = new RegExp(
  `${WEAPON.source}|\\b(${CARDS.map((card) => card.replace('-', ' ')).join('|')}|escarlata|mostaza|cuerda|cocina|biblioteca)\\b`,
  'gi',
);

/** All that a page shows, or says to a screen reader. */
function wordsOn(page: Page) {
  return page.evaluate(() => {
    const words = [document.title];
    for (const element of document.body.querySelectorAll(':not(script)')) {
      for (const name of ['aria-label', 'title', 'data-name', 'placeholder'])
        words.push(element.getAttribute(name) ?? '');
      words.push([...element.childNodes].map((node) => node.nodeValue ?? '').join(''));
    }
    return words.join('\n').replaceAll('\u00AD', '');
  });
}

/** Own names that have spilt out of the box that they were given. */
function spilt(page: Page) {
  return page.locator('bdi:visible').evaluateAll((names) =>
    names
      .filter((name) => {
        const box = name.closest('label, li, th, button');
        return (
          box &&
          getComputedStyle(name).display === 'block' &&
          Math.max(name.scrollWidth, name.clientWidth) > box.clientWidth + 1
        );
      })
      .map((name) => name.textContent),
  );
}

/** Waits for these texts, and then checks the whole screen. */
async function look(page: Page, name: string, ...wanted: string[]) {
  for (const text of wanted) await expect.poll(() => wordsOn(page)).toContain(text);
  await checkScreen(page, `own-${name}`);
  expect((await wordsOn(page)).match(CLASSIC), name).toBeNull();
  expect(await spilt(page), name).toEqual([]);
  await expect(page.locator('img[src=x], [data-mansion] [data-room]')).toHaveCount(0);
}

async function choose(page: Page, cards: readonly Card[]) {
  for (const card of cards) await page.getByRole('radio', { name: NAMES[card] }).click();
}

test('a game in an own theme has no classic name on any screen, whatever the names are', async ({
  party,
}) => {
  test.slow();
  const all = Object.values(NAMES);
  const settings = { theme: 'own', names: NAMES, question: QUESTION, assist: 'full' };
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy'], settings);
  const [ann] = members;
  const game = await Sitting.at(party, code, members);
  const phone = await party.seat(code, ann!, { reducedMotion: 'reduce' });
  const tv = await party.tv(code, { reducedMotion: 'reduce' });
  await look(phone, 'lobby', NAMES.white, QUESTION);
  await look(tv, 'tv-lobby', QUESTION);
  await expectNoScroll(tv);

  await game.after(() => startGame(phone));
  await button(phone, 'Tap to see your 6 cards').click();
  await look(phone, 'hand', QUESTION, ...game.me(ann!).hand.map((card) => NAMES[card]));
  await button(phone, /rules|How to play/i).click();
  await look(phone, 'rules', 'one object');
  await button(phone, 'Close').click();
  await game.step();
  await look(phone, 'moving', 'Towards');

  const until = async (phase: string) => {
    while (game.table.phase !== phase || game.awaited !== ann)
      await game.step('lounge', ['plum', 'rope', 'hall']);
  };
  await until('suggest');
  await choose(phone, ['white', 'lead-pipe']);
  await look(phone, 'suggesting', NAMES.knife);
  await game.after(() => button(phone, 'Suggest').click());
  await look(tv, 'tv', 'Ann suggested', ...all.slice(0, 12));
  const half = 'Ж'.repeat(12);
  await expect(tv.locator('[data-mansion]').getByText('Ж')).toHaveText([`${half}-`, half]);
  await expect(tv.locator('[data-mansion]').getByText('zimmer')).toHaveText([
    'Wohnzimmer-',
    'Esszimmer',
  ]);
  await expectNoScroll(tv);
  await until('end');

  await button(phone, 'Log').click();
  await look(phone, 'log', `You suggested ${NAMES.white} with ${NAMES['lead-pipe']}`);
  await button(phone, 'Notebook').click();
  await look(phone, 'notebook', ...all);
  const held = NAMES[game.me(ann!).hand[0]!];
  await phone.getByRole('row').filter({ hasText: held }).getByRole('button').last().click();
  await look(phone, 'why', 'You hold');
  await button(phone, 'Close').click();
  await button(phone, 'Board').click();

  const solution = game.solution.map((card) => NAMES[card]);
  await button(phone, 'Accuse').click();
  await choose(phone, game.solution);
  await look(phone, 'accusing', ...all);
  await button(phone, 'Continue').click();
  await button(phone, 'Accuse and open the envelope').click();
  await expect(topLine(phone)).toHaveText('You win!');
  await look(phone, 'finale', QUESTION, ...all);
  await look(tv, 'tv-honours', QUESTION, ...solution);
  await button(tv, 'See everyone’s cards').click();
  await look(tv, 'tv-finale', QUESTION, ...all);
  await expectNoScroll(tv);

  await phone.goto(`/r/${code}/print`);
  await look(phone, 'pad', QUESTION, ...all);

  // A finished game keeps its theme when the room moves on to another.
  const host = await party.connect(code, ann!.token);
  await host.act({ type: 'rematch' });
  expect(await host.act({ type: 'configure', settings: { theme: 'classic' } })).toEqual({
    ok: true,
  });
  await phone.goto(`/r/${code}/history`);
  await look(phone, 'history', ...solution);
  await phone.locator('a[href^="/review/"]').click();
  await look(phone, 'review', QUESTION, 'could have known', ...all);
  const spanish = await party.phone({ locale: 'es' });
  await spanish.goto(phone.url());
  await look(spanish, 'review-es', 'Objetos', ...all);
});

test('the widest names fit every screen of a quick game of six, and one printed page', async ({
  party,
}) => {
  test.slow();
  const wide = (card: Card) => String.fromCharCode(65 + CARDS.indexOf(card)).padEnd(24, 'W');
  const names = Object.fromEntries(CARDS.map((card) => [card, wide(card)]));
  const question = 'W'.repeat(120);
  const settings = { movement: 'rooms', assist: 'full', theme: 'own', names, question };
  const { code, members } = await party.room(
    'clue',
    ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'],
    settings,
  );
  const [ann, bo] = members as [Member, Member];
  const game = await Sitting.at(party, code, members);
  await game.act({ type: 'start' }, ann);
  const phone = await party.seat(code, ann, { reducedMotion: 'reduce' });
  const tv = await party.tv(code, { reducedMotion: 'reduce' });
  const fits = async (page: Page, name: string, text: string) => {
    await expect.poll(() => wordsOn(page)).toContain(text);
    await (page === tv ? expectNoScroll(tv) : expectNoSidewaysScroll(page));
    expect(await spilt(page), name).toEqual([]);
  };
  /** Suggests a card beside two others, and waits for its holder to be asked. */
  const askFor = async (card: Card, [suspect, weapon, room]: Trio) => {
    await game.act({ type: 'move', to: isRoom(card) ? card : room });
    await game.act({
      type: 'suggest',
      suspect: isSuspect(card) ? card : suspect,
      weapon: isWeapon(card) ? card : weapon,
    });
  };
  await fits(phone, 'moving', `Enter ${wide('study')}`);
  await fits(tv, 'tv-turn', question);

  // Bo's token must stay on its start, from where every room is in reach.
  const [hers, his] = [game.me(ann).hand[0]!, game.me(bo).hand.find((card) => card !== 'mustard')!];
  await askFor(his, ['scarlet', 'rope', 'hall']);
  await game.act({ type: 'show', card: his });
  await button(phone, /^Bo showed you/).click();
  await fits(phone, 'seen', `Bo has ${wide(his)}`);
  await fits(tv, 'tv', 'Ann suggested');
  await game.step();
  await askFor(hers, game.solution);
  await fits(phone, 'showing', `Show ${wide(hers)}`);
  await expectAccessible(phone);
  await game.step();
  await button(phone, 'Notebook').click();
  await fits(phone, 'notebook', 'Objects');
  await button(phone, new RegExp(`^${wide(his)}, Envelope`)).click();
  await fits(phone, 'why', 'Bo showed you');

  const [suspect, weapon, room] = game.solution;
  await game.act({ type: 'accuse', suspect, weapon, room });
  await fits(phone, 'finale', 'It was');
  await fits(tv, 'tv-finale', 'It was');
  await phone.goto(`/r/${code}/history`);
  await fits(phone, 'history', 'It was');
  await phone.locator('a[href^="/review/"]').click();
  await phone.getByRole('slider').press('End');
  await fits(phone, 'review', 'Bo accused');
  await phone.goto(`/r/${code}/print`);
  await fits(phone, 'pad', question);
  expect((await phone.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('the cake has drawings of its own and no weapon, and the mansion does not fetch them', async ({
  party,
}) => {
  const scriptsOf = (page: Page) =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => (name.endsWith('.js') ? [name] : [])),
    );
  const { code, game, ann } = await begin(party, {
    ...QUICK,
    theme: 'cake',
    names: { plum: 'Gran' },
  });
  const [phone, tv] = [await party.seat(code, ann), await party.tv(code)];
  await game.act({ type: 'move', to: 'conservatory' });
  await expect(topLine(phone)).toHaveText(/who took the cake/);
  await expect(phone.getByRole('radio', { name: 'Professor Plum' })).toBeVisible();
  await expect(phone.locator('label [data-drawing]')).toHaveCount(WEAPONS.length);
  await checkScreen(phone, 'cake-suggesting');
  expect((await wordsOn(phone)).match(WEAPON)).toBeNull();
  await game.step();
  await checkScreen(tv, 'cake-tv');
  await expectNoScroll(tv);
  expect((await wordsOn(tv)).match(WEAPON)).toBeNull();

  const basket = await phone.locator('[data-drawing=BASKET]').first().getAttribute('d');
  const classic = await party.tv((await begin(party)).code);
  await classic.locator('[data-mansion]').waitFor();
  for (const script of await scriptsOf(classic))
    expect((await (await fetch(script)).text()).includes(basket!), script).toBe(false);
});

test('a host writes a theme, keeps it and passes it on, and a bad one changes nothing', async ({
  party,
}) => {
  test.slow();
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy']);
  const [host, bo] = [
    await party.seat(code, members[0]!),
    await party.connect(code, members[1]!.token),
  ];
  const themeOf = async (room: string) => {
    const { theme, names, question } = (await party.api.view(room)).room
      .settings as Partial<ClueSettings>;
    return { theme, names, question };
  };
  const field = (card: Card) =>
    host.getByRole('textbox', { name: CLASSIC_TITLES[card], exact: true });

  await host.getByRole('radio', { name: 'Our own' }).click();
  await button(host, 'Use the players’ names').click();
  await expect(button(host, 'Bo Free')).toBeVisible();
  await bo.act({ type: 'pick', suspect: 'plum' });
  await expect(host.getByText('The table has changed')).toBeVisible();
  await checkScreen(host, 'editor-lobby');
  await button(host, 'Use the players’ names').click();
  await expect(button(host, 'Bo Bo')).toBeVisible();

  await button(host, 'Name the cards').click();
  await host.getByLabel('The question').fill(' Who hid the remote? ');
  await checkScreen(host, 'editor');
  await field('wrench').fill('ann');
  await host.keyboard.press('Enter');
  await host.keyboard.type('the porch');
  await host.keyboard.press('Escape');
  await button(host, 'Finish your changes').click();
  await button(host, 'Use these names').click();
  await expect(field('wrench')).toBeFocused();
  await expect(field('wrench')).toHaveAccessibleDescription(/Another card has this name/);
  await checkScreen(host, 'editor-refusal');
  await field('wrench').fill('the mop');
  await button(host, 'Use these names').click();
  const written = {
    theme: 'own',
    names: { scarlet: 'Ann', mustard: 'Cy', plum: 'Bo', wrench: 'the mop', study: 'the porch' },
    question: 'Who hid the remote?',
  };
  await expect.poll(() => themeOf(code)).toEqual(written);

  await button(host, 'Save or share this theme').click();
  await button(host, 'Save on this device').click();
  await checkScreen(host, 'editor-passing');
  const link = await host.getByTestId('theme-link').innerText();
  const download = host.waitForEvent('download');
  await host.getByRole('link', { name: 'Save as a file' }).click();
  const file = readFileSync(await (await download).path(), 'utf8');

  const forget = () =>
    party
      .connect(code, members[0]!.token)
      .then((socket) =>
        socket.act({ type: 'configure', settings: { names: { hall: 'Loft' }, question: null } }),
      );
  const upload = (text: string) =>
    host.getByLabel('Choose a theme’s file').setInputFiles({
      name: 'ours.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  const paste = async (text: string) => {
    await host.getByLabel('A theme’s link').fill(text);
    await button(host, 'Open').click();
  };
  await forget();
  await host.reload();
  await button(host, 'Open a theme').click();
  await upload(file.replace('the mop', 'Hall'));
  await expect(host.getByText('“Wrench” and “Hall” would have the same name')).toBeVisible();
  await paste(link.slice(0, -9));
  await expect(host.getByText('not a whole theme link')).toBeVisible();
  await checkScreen(host, 'editor-shelf');
  expect(await themeOf(code)).toEqual({ theme: 'own', names: { hall: 'Loft' }, question: null });
  for (const open of [
    () => upload(file),
    () => paste(link),
    () => button(host, /^Who hid/).click(),
  ]) {
    await open();
    await expect.poll(() => themeOf(code)).toEqual(written);
    await expect(host.getByRole('dialog')).toHaveCount(0);
    await forget();
    await button(host, 'Open a theme').click();
  }

  const friend = await party.phone();
  const address = `/theme${new URL(link).hash}`;
  await friend.goto(address.slice(0, -9));
  await expect(friend.getByText('not a whole theme link')).toBeVisible();
  await friend.goto(address);
  await expect(friend.getByText('the porch')).toBeVisible();
  await checkScreen(friend, 'editor-received');
  await button(friend, 'Play with this theme').click();
  await friend.getByLabel('Your name').fill('Di');
  await friend.keyboard.press('Enter');
  await friend.waitForURL(/\/r\/\w+$/);
  expect(await themeOf(friend.url().slice(-6))).toEqual(written);
});
