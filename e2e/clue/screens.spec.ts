import { isRoom, SUSPECTS, WEAPONS } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import {
  checkScreen,
  expect,
  expectNoScroll,
  expectNoSidewaysScroll,
  test,
  topLine,
} from '../party';
import { button, choose, Sitting } from './sitting';

const SIX = ['Ann', 'Bartholomew Winthrop', 'Cy', 'Dolores', 'Eve', 'Fumiko'];
const STILL = { reducedMotion: 'reduce' } as const;

test('every phase with six players is accessible and fits a small phone and a TV', async ({
  party,
}) => {
  test.slow();
  const { code, members } = await party.room('clue', SIX);
  const ann = members[0]!;
  const page = await party.seat(code, ann, STILL);
  const spanish = await party.seat(code, ann, { ...STILL, locale: 'es-ES' });
  const tv = await party.tv(code, STILL);
  const game = await Sitting.at(party, code, members);

  const looked = new Set<string>();
  async function look(name: string, line: RegExp, tvLine?: RegExp) {
    if (looked.has(name)) return;
    looked.add(name);
    await expect(topLine(page)).toHaveText(line);
    await checkScreen(page, `clue-${name}`);
    await expectNoSidewaysScroll(spanish);
    if (process.env.SCREENSHOTS)
      await spanish.screenshot({ path: `${process.env.SCREENSHOTS}/clue-es-${name}.png` });
    if (!tvLine) return;
    await expect(topLine(tv)).toHaveText(tvLine);
    await expectNoScroll(tv);
    await checkScreen(tv, `clue-tv-${name}`);
  }

  await button(page, /^Miss Scarlet/).click();
  await expect(button(page, 'Miss Scarlet Ann')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => window.scrollTo(0, 0));
  await checkScreen(page, 'clue-lobby');
  await game.act({ type: 'start' }, ann);
  await look('start', /Your turn/, /Ann to roll/);
  await button(page, 'Got it').click();
  await button(page, /^Tap to see your/).click();
  await look('hand', /Your turn/);
  await button(page, 'Hide your cards').click();

  // Everyone names cards that get an answer: Ann those of her rivals, and they hers if they can.
  const { hand } = game.me(ann);
  const named = (mine: boolean) => {
    const fits = (card: (typeof hand)[number]) =>
      hand.includes(card) === mine && !game.solution.includes(card);
    return [
      SUSPECTS.find(fits) ?? game.solution[0],
      WEAPONS.find(fits) ?? game.solution[1],
      'hall',
    ] as const;
  };
  const wanted = ['move', 'enter', 'suggest', 'asking', 'seen', 'waiting'];
  if (hand.some((card) => !isRoom(card))) wanted.push('show');

  while (!(
    wanted.every((name) => looked.has(name)) &&
    game.awaited === ann &&
    game.table.phase === 'start'
  )) {
    const { phase, current } = game.table;
    const mine = game.awaited === ann;
    if (mine && phase === 'move') {
      const entering = game.me(ann).destinations.some(isRoom);
      await look(entering ? 'enter' : 'move', /You rolled/, entering ? undefined : /Ann rolled/);
    } else if (mine && phase === 'suggest' && !looked.has('suggest')) {
      await button(page, 'Show notes').click();
      await choose(page, ['plum']);
      await look('suggest', /Suggest who/);
    } else if (mine && phase === 'disprove') await look('show', /^Show .* a card/);
    else if (current === ann.seat && phase === 'disprove')
      await look('asking', /is choosing a card for you/, /must show Ann/);
    else if (mine && phase === 'end' && game.me(ann).seen.length > 0 && !looked.has('seen')) {
      await button(page, /showed you a card/).click();
      await look('seen', /End your turn/);
    } else if (!mine && phase === 'end' && looked.has('seen'))
      await look('waiting', /to end the turn/);
    await game.step('lounge', named(!mine));
  }

  await button(page, 'Notebook').click();
  await button(page, /^Mrs. White, Envelope/).click();
  await look('notebook', /Your turn|summoned/);
  await expectThumbSized(page);
  await button(page, 'Log').click();
  await look('log', /Your turn|summoned/);
  await button(page, 'Board').click();

  await page.setViewportSize({ width: 1280, height: 800 });
  await checkScreen(page, 'clue-wide');
  await page.setViewportSize({ width: 360, height: 640 });

  const [suspect, weapon, room] = game.solution;
  await button(page, 'Accuse').click();
  await choose(page, [suspect, weapon, room === 'hall' ? 'study' : 'hall']);
  await checkScreen(page, 'clue-accuse');
  await button(page, 'Continue').click();
  await checkScreen(page, 'clue-confirm');
  await game.after(() => button(page, 'Accuse and open the envelope').click());
  await look('out', /Waiting for/, /Waiting for/);

  await game.act({ type: 'accuse', suspect, weapon, room });
  await look('over', /wins!/, /wins!/);
});

async function expectThumbSized(page: Page) {
  const boxes = await page
    .getByRole('table')
    .getByRole('button')
    .evaluateAll((cells) =>
      cells
        .map((cell) => cell.getBoundingClientRect())
        .map(({ width, height }) => Math.min(width, height)),
    );
  expect(boxes).toHaveLength(21 * 7);
  expect(Math.min(...boxes)).toBeGreaterThanOrEqual(44);
}

test('the printed notepad is one page of A4 and of Letter', async ({ party }) => {
  const { code } = await party.room('clue', ['Ann']);
  const page = await party.phone();
  await page.goto(`/r/${code}/print`);
  await expect(page.getByRole('rowheader', { name: 'Billiard Room' })).toBeVisible();
  await checkScreen(page, 'clue-notepad');
  for (const format of ['A4', 'Letter']) {
    const folder = process.env.SCREENSHOTS;
    const pdf = await page.pdf({ format, path: folder && `${folder}/clue-notepad-${format}.pdf` });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
