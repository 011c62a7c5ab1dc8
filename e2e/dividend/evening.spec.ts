import { fileURLToPath } from 'node:url';
import { checkFromTop, checkScreen, expect, startGame, test, topLine } from '../party';
import {
  button,
  buy,
  clueField,
  guess,
  moveOn,
  peek,
  playBySocket,
  seal,
  send,
  started,
} from './play';

const NAMES = ['Ann', 'Bo', 'Cy'];
const WORKBOOK = new URL('../../packages/dividend/test/samples/boards.xlsx', import.meta.url);

test('a host pastes and uploads boards, sees what was read, and plays with them', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', NAMES);
  const ann = await party.seat(code, members[0]!);
  await button(ann, 'Use your own boards').click();
  const paste = ann.getByLabel('Paste or type boards');
  const pasted = 'teapot, lamp, bicycle, sofa, piano, broom\ncat, dog';
  await paste.fill(pasted);
  await button(ann, 'Use these boards').click();
  await expect(ann.getByText('Line 2: a board needs six objects, and this has 2.')).toBeVisible();
  await expect(paste).toHaveValue(pasted);

  await paste.fill(`${pasted}, hen, cow, pig, goat`);
  await button(ann, 'Use these boards').click();
  await expect(ann.getByText('This room has 2 boards of its own')).toBeVisible();
  await button(ann, 'Replace these boards').click();
  await ann.locator('input[type=file]').setInputFiles(fileURLToPath(WORKBOOK));
  await expect(ann.getByText('café table')).toBeVisible();
  await checkScreen(ann, 'dividend-own-boards');
  await button(ann, 'Done').click();

  await ann.getByLabel('Our own').check();
  await ann.evaluate(() => window.scrollTo(0, 0));
  await checkScreen(ann, 'dividend-settings');
  await startGame(ann);
  await expect(ann.getByRole('list', { name: /^Board C[123]$/ })).toBeVisible();
  await ann.getByRole('button', { name: /rules/i }).click();
  await expect(ann.getByRole('heading', { name: 'Buying and guessing' })).toBeVisible();
  await checkScreen(ann, 'dividend-rules');
});

test('the history compares finished sessions per round, each labelled, standard and tough apart', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, NAMES);
  const host = lines[0]!;
  const again = async (tough: boolean) => {
    await send(host, { type: 'rematch' });
    await send(host, { type: 'configure', settings: { tough } });
    await send(host, { type: 'start' });
  };
  await playBySocket(lines);
  await again(true);
  await playBySocket(lines);
  await again(false);
  await playBySocket(lines, 1);
  await send(host, { type: 'abandon' });

  const ann = await party.seat(code, members[0]!);
  await expect(ann.getByRole('heading', { name: 'The round that was cut short' })).toBeVisible();
  await ann.goto(`/r/${code}/history`);
  const bars = (name: string) => ann.getByRole('list', { name }).getByRole('listitem');
  await expect(bars('Standard')).toHaveText([/^Game 1 .*\d:\d\d · 3 rounds6\.00$/]);
  await expect(bars('Tough')).toHaveText([/^Game 2 .*\d:\d\d · 3 rounds5\.00$/]);
  await bars('Tough').scrollIntoViewIfNeeded();
  await checkScreen(ann, 'dividend-history');

  const { games } = await party.api.history(code);
  await ann.goto(`/review/${games[0]!.review}`);
  await expect(ann.getByText('15 for right guesses + 3 for coins left')).toBeVisible();
  await expect(ann.getByRole('heading', { name: 'Round 3: Cy' })).toBeVisible();
  await checkScreen(ann, 'dividend-review');
});

test('the print kit has the room’s boards and labels its folds and cuts, and each sheet is one page of A4 or Letter', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', NAMES);
  await party.api.uploadBoards(code, members[0]!.token, 'teapot,lamp,bicycle,sofa,piano,broom');
  for (const locale of ['en-GB', 'es-ES']) {
    const page = await party.phone({ locale });
    await page.goto(`/r/${code}/print`);
    await expect(page.getByText('teapot')).toBeVisible();
    await expect(page.getByText('harmonica')).toBeVisible();
    await expect(page.getByText(/^(fold|dobla)$/)).toHaveCount(12);
    await expect(page.getByText(/^(Cut along the dashes|Corta por las rayas)$/)).toBeVisible();
    await checkScreen(page, `dividend-print-${locale}`);
    const sheets = await page.getByRole('heading', { level: 2 }).count();
    for (const format of ['A4', 'Letter']) {
      const folder = process.env.SCREENSHOTS;
      const pdf = await page.pdf({
        format,
        path: folder && `${folder}/kit-${locale}-${format}.pdf`,
      });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(sheets);
    }
  }
});

test('a visitor practises both roles alone, is told the warnings and the sum, and no room is made', async ({
  party,
}) => {
  const page = await party.phone();
  const calls: string[] = [];
  page.on(
    'request',
    (request) => /\/api\/|socket\.io/.test(request.url()) && calls.push(request.url()),
  );
  await page.goto('/');
  await page.getByRole('link', { name: 'Practise the Dividend' }).click();

  await buy(page, 'WHERE');
  await checkScreen(page, 'dividend-practice');
  const onFarm = await page.locator('main').getByText('muddy farm').isVisible();
  await guess(page, onFarm ? 'tractor' : 'chalk');
  await expect(page.getByRole('heading', { name: 'Right! +5' })).toBeVisible();
  await moveOn(page);
  await buy(page, 'WHERE');
  await buy(page, 'LOOK');
  await guess(page, 'cactus');
  await moveOn(page);
  await buy(page, 'DO');
  await guess(page, 'torch');
  await moveOn(page);

  expect(await peek(page)).toBe('broom');
  await clueField(page, 'WHERE').fill('broom cupboard');
  await expect(page.getByText('“broom” spells the target.')).toBeVisible();
  await clueField(page, 'WHERE').fill('utility room');
  await expect(page.getByText('“room” may rhyme with the target.')).toBeVisible();
  await checkScreen(page, 'dividend-practice-writing');
  await seal(page, 'WHERE', 'utility room');
  await seal(page, 'LOOK', 'pole with bristles');
  await seal(page, 'DO', 'sweeps up crumbs');
  await expect(topLine(page)).toHaveText('You know both roles');
  await expect(page.getByRole('heading', { name: /^The check has doubts/ })).toBeVisible();
  await expect(page.getByText('“room” may rhyme with the target.')).toBeVisible();
  await expect(page.getByText(/^(5|10) for right guesses \+ 1 for coins left$/)).toBeVisible();
  await checkFromTop(page, 'dividend-practice-done');
  expect(calls).toEqual([]);
});
