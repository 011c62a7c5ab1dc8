import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { checkScreen, expect, test } from '../party';
import { button } from './play';

const fixture = (name: string): string =>
  fileURLToPath(new URL(`../../packages/dividend/test/fixtures/boards/${name}`, import.meta.url));
const WORDS = 'teapot lamp bicycle sofa piano broom glue lipstick battery crayon torch cork';
const PASTED = `Our words:\n${WORDS} lamp hat`.replace(/ (?!words)/g, '\n');

async function chooseFile(page: Page, name: string) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a CSV, text or .xlsx file').click();
  await (await chooser).setFiles(fixture(name));
}

test('after a good file the main button is Done, and the setting is told', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo', 'Cy']);
  const ann = await party.seat(code, members[0]!);
  await button(ann, 'Use your own boards').click();
  await checkScreen(ann, 'own-boards-form');
  await chooseFile(ann, 'one-per-column.csv');

  await expect(ann.getByText('This room has 6 boards of its own')).toBeVisible();
  await expect(ann.getByText('The Boards setting is now Mixed')).toBeInViewport();
  await expect(ann.getByText('Each column was read as a board: “Board 1”')).toBeVisible();
  await expect(ann.locator('dialog [data-tone=primary]')).toHaveText(['Done']);
  await checkScreen(ann, 'own-boards-preview');
  await button(ann, 'Play with only these').click();
  await expect(ann.getByText('The Boards setting is Our own')).toBeVisible();
  await button(ann, 'Done').click();
  await expect(ann.getByLabel('Our own')).toBeChecked();
});

test('a guessed encoding is named, and the host can choose another by its spelling', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', ['Ann']);
  const ann = await party.seat(code, members[0]!);
  await button(ann, 'Use your own boards').click();
  await chooseFile(ann, 'czech-windows-1250.csv');
  await expect(ann.getByText('encoding is a guess: “windows-1250”')).toBeVisible();
  await expect(ann.getByText('vařečka', { exact: true })).toBeVisible();
  await checkScreen(ann, 'own-boards-encoding');

  const choice = ann.getByLabel('Choose another encoding');
  await choice.selectOption('utf-8');
  await expect(ann.getByText('Line 1: some letters cannot be read.')).toBeVisible();
  await choice.selectOption({ label: 'lžíce (windows-1252)' });
  await expect(ann.getByText('vaøeèka', { exact: true })).toBeVisible();
  expect((await party.api.boards(code)).boards[0]!.objects).toContain('vaøeèka');
});

test('what was left out is told in the host’s language', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ana']);
  const ana = await party.seat(code, members[0]!, { locale: 'es' });
  await button(ana, 'Usar tableros propios').click();
  await ana.getByLabel('Pega o escribe tableros').fill(PASTED);
  await button(ana, 'Usar estos tableros').click();
  await expect(ana.getByText('Se ha omitido por repetirse: «lamp».')).toBeVisible();
  await expect(ana.getByText('Lo que sobra no llega para otro tablero: «hat».')).toBeVisible();
  await checkScreen(ana, 'own-boards-spanish');
});

test('a host’s boards are offered in their next room, until they are forgotten', async ({
  party,
}) => {
  const first = await party.room('dividend', ['Ann']);
  const ann = await party.seat(first.code, first.members[0]!);
  await button(ann, 'Use your own boards').click();
  await chooseFile(ann, 'named-rows.txt');
  await expect(ann.getByText('They are kept on this device')).toBeVisible();

  async function nextRoom(): Promise<string> {
    const { code, members } = await party.room('dividend', ['Ann']);
    const seat = [`parlour:seat:${code}`, JSON.stringify({ token: members[0]!.token })] as const;
    await ann.evaluate(([key, value]) => localStorage.setItem(key, value), seat);
    await ann.goto(`/r/${code}`);
    return code;
  }
  const offer = button(ann, 'Use your 3 boards from last time');

  const code = await nextRoom();
  await checkScreen(ann, 'own-boards-kept');
  await offer.click();
  await expect(ann.getByText('The Boards setting is now Mixed')).toBeVisible();
  expect(await party.api.boards(code)).toEqual(await party.api.boards(first.code));

  await nextRoom();
  await button(ann, 'Use your own boards').click();
  await button(ann, 'Forget them').click();
  await expect(offer).toHaveCount(0);
});
