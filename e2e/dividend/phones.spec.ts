import type { Locator, Page } from '@playwright/test';
import { checkScreen, expect, expectNoScroll, test, topLine } from '../party';
import {
  button,
  buy,
  CLUES,
  clueField,
  confirm,
  connectAll,
  playBySocket,
  guess,
  seal,
  sealBySocket,
  send,
  started,
} from './play';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

async function tabTo(page: Page, control: Locator) {
  await expect(control).toBeEnabled();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function press(page: Page, name: string | RegExp) {
  await tabTo(page, button(page, name));
  await page.keyboard.press('Enter');
}

test('a session is started and finished by keyboard alone', async ({ party }) => {
  const { code, members } = await party.room('dividend', NAMES.slice(0, 3), { seconds: null });
  const [, bo, cy] = await connectAll(party, code, members);
  const ann = await party.seat(code, members[0]!);
  const type = async (channel: string, text: string) => {
    await tabTo(ann, clueField(ann, channel));
    await ann.keyboard.type(text);
    await ann.keyboard.press('Enter');
    await expect(clueField(ann, channel)).toBeHidden();
  };

  await press(ann, 'Start the game');
  await bo!.until((view) => view.table !== null);
  await sealBySocket(bo!);
  await press(ann, /^WHERE 1/);
  await press(ann, 'Buy WHERE for 1 coin');
  await expect(ann.locator('[data-announcer]')).toContainText(`WHERE is open: ${CLUES.where}`);
  await press(ann, bo!.view.me!.target!);
  await press(ann, /^Guess/);
  await press(ann, 'Next round');

  await press(ann, 'Tap to see the target');
  await type('LOOK', CLUES.look);
  await sealBySocket(cy!, ['where', 'do']);
  await send(bo!, { type: 'pass' });
  await press(ann, 'Next round');

  await type('WHERE', CLUES.where);
  await type('DO', CLUES.do);
  await sealBySocket(bo!, ['look']);
  await send(cy!, { type: 'pass' });
  await press(ann, 'See the final score');
  await expect(topLine(ann)).toHaveText('Final score: 10');
});

test('typing is not disturbed by updates, an input method or a lost connection', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, NAMES);
  const bo = await party.seat(code, members[1]!);
  const field = clueField(bo, 'WHERE');

  await field.pressSequentially('somewere ');
  for (let step = 0; step < 4; step++) await field.press('ArrowLeft');
  await send(lines[2]!, { type: 'note', text: 'keep it vague' });
  await sealBySocket(lines[2]!, ['look']);
  await expect(bo.getByText('Sealed by Cy')).toBeVisible();
  await bo.keyboard.type('h');
  await expect(field).toHaveValue('somewhere ');

  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await bo.context().setOffline(true);
  await bo.keyboard.press('End');
  await bo.keyboard.type('near');
  await bo.context().setOffline(false);
  const { me } = await lines[2]!.until((view) => view.me!.slips!.where.text === 'somewhere near');
  expect(me!.slips!.where.sealed).toBe(false);
  await seal(bo, 'WHERE', CLUES.where);

  const note = bo.getByLabel('A note to the other helpers');
  await note.pressSequentially('half a ');
  await sealBySocket(lines[3]!, ['do']);
  await expect(topLine(bo)).toHaveText('Ann is choosing');
  await bo.keyboard.type('thought');
  await expect(note).toHaveValue('half a thought');
});

test('taking a slip asks first, and tells its writer', async ({ party }) => {
  const { code, members } = await started(party, NAMES);
  const [bo, cy] = await Promise.all([1, 2].map((index) => party.seat(code, members[index]!)));
  await button(cy!, 'Take over WHERE').click();
  await expect(cy!.getByRole('dialog')).toContainText('Bo is online');
  await confirm(cy!, 'Take over');
  await expect(bo!.getByText('Cy took over your WHERE slip.')).toBeVisible();
  await expect(topLine(cy!)).toHaveText('Write your WHERE and LOOK clues');
});

test('a double tap counts once, and a tap made offline never counts in a later turn', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, NAMES);
  const [host, , cy] = lines;
  await sealBySocket(cy!);
  const ann = await party.seat(code, members[0]!);
  await button(ann, /^WHERE 1/).click();
  await button(ann, /^Buy WHERE/).dblclick();
  await expect(ann.getByText('7 coins')).toBeVisible();

  await button(ann, /^LOOK 2/).click();
  await ann.context().setOffline(true);
  await button(ann, /^Buy LOOK/).click();
  await send(cy!, { type: 'challenge', channel: 'where' });
  await ann.context().setOffline(false);
  await expect(ann.getByText('Struck out and refunded')).toBeVisible();
  await button(ann, cy!.view.me!.target!).click();
  await button(ann, /^Guess/).dblclick({ delay: 50 });
  await expect(button(ann, 'Next round')).toBeEnabled();
  await send(host!, { type: 'say', text: 'That is all.' });
  expect(host!.view.table).toMatchObject({ phase: 'reveal', ledger: [{ purchases: ['where'] }] });
});

test('open pages carry on after the server is killed in mid-round', async ({ party, server }) => {
  const { code, members, lines } = await started(party, NAMES);
  const [ann, bo] = await Promise.all([0, 1].map((index) => party.seat(code, members[index]!)));
  const tv = await party.tv(code);
  let loads = 0;
  for (const page of [ann!, bo!, tv]) page.on('load', () => loads++);
  await sealBySocket(lines[2]!, ['look', 'do']);
  const target = lines[2]!.view.me!.target!;
  await clueField(bo!, 'WHERE').fill(CLUES.where);

  await server.kill('SIGKILL');
  await button(bo!, 'Seal WHERE').click();
  await server.restart();

  await buy(ann!, 'LOOK');
  await expect(tv.locator('main').getByText(CLUES.look)).toBeVisible();
  await guess(ann!, target);
  await expect(bo!.locator('main').getByText(CLUES.where)).toBeVisible();
  expect(loads).toBe(0);
});

test('twelve long names and awkward objects stay text, and fit a Spanish phone and the TV', async ({
  party,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const board = `${markup};=1+1;__proto__;مظلة كبيرة;Donaudampfschifffahrtsgesellschaft;a very long name for one plain object\n`;
  const names = [...'ABCDEFGHIJKL'].map((letter) => `${letter}${'bcdefghijm'.repeat(2).slice(1)}`);
  const { code, members, lines } = await started(
    party,
    names,
    { boards: 'custom' },
    board.repeat(12),
  );
  const phone = await party.seat(code, members[1]!, { locale: 'es-ES' });
  const tv = await party.tv(code);
  const look = async (name: string) => {
    await checkScreen(phone, `dividend-long-${name}`);
    await checkScreen(tv, `dividend-long-tv-${name}`);
    await expectNoScroll(tv);
    await expect(tv.locator('main img')).toHaveCount(0);
  };

  await phone.getByLabel('Tu pista de DÓNDE').fill('uno dos tres cuatro');
  await expect(phone.getByText('Caben 3 palabras como mucho, y hay 4.')).toBeVisible();
  await expect(tv.getByText(markup)).toBeVisible();
  await look('writing');

  const clues = { where: '<b>here</b>', look: 'w'.repeat(80), do: 'mmmmmmmmmm '.repeat(7) };
  await playBySocket(lines, 11);
  await sealBySocket(lines[1]!, undefined, clues);
  await send(lines[11]!, { type: 'buy', channel: 'look' });
  await send(lines[11]!, { type: 'guess', object: markup });
  await expect(tv.getByText(clues.where)).toBeVisible();
  await look('reveal');

  await send(lines[11]!, { type: 'next' });
  await expect(topLine(tv)).toContainText('Final score');
  await look('final');
});
