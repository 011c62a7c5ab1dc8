import { CLASSIC_TITLES, QUICK } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import { Sitting } from '../clue/sitting';
import { button, send, started } from '../dividend/play';
import { LONG_NAMES as NAMES } from '../languages/cast';
import { checkScreen, expect, expectNoScroll, snap, test, topLine } from '../party';

const CLUES = { where: 'hereabouts', look: 'smallish', do: 'comes in handy now and then' };
const SMALL_TV = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' } as const;

const plaques = (page: Page) => page.getByRole('region', { name: 'Honours' }).getByRole('listitem');
const evening = (page: Page) =>
  page.getByRole('region', { name: 'The evening so far' }).getByRole('listitem');

function facesIn(page: Page, list: string) {
  return page
    .getByRole('list', { name: list })
    .locator('[data-face]')
    .evaluateAll((faces) => faces.map((face) => face.dataset.face));
}

/** Nothing scrolls or spills out of its box, and an honour's words can be read from a sofa. */
async function fits(tv: Page, name: string) {
  await expectNoScroll(tv);
  await snap(tv, `ending-${name}`);
  const faults = () =>
    tv
      .getByRole('main')
      .evaluate((main) => [
        ...[main, ...main.querySelectorAll('section, ul, ol, main > div, main > div > div')]
          .filter((box) => box.scrollHeight > box.clientHeight + 2)
          .map((box) => `spilt: ${box.textContent.slice(0, 40)}`),
        ...[...main.querySelectorAll('li.framed p')]
          .filter((words) => parseFloat(getComputedStyle(words).fontSize) < innerHeight / 45)
          .map((words) => `small: ${words.textContent}`),
      ]);
  await expect.soft.poll(faults, name).toEqual([]);
}

test('twelve keep their faces through an evening, whose endings fit a 720p TV', async ({
  party,
}) => {
  const { code, members, lines } = await started(party, NAMES, { mode: 'futures' });
  const [host] = lines;
  const early = await party.tv(code, SMALL_TV);
  const writers = early.getByRole('listitem').filter({ hasText: 'writing' }).locator('bdi');
  await expect(writers).toHaveText(NAMES);
  await fits(early, 'writing');
  const cut = await writers.evaluateAll((names) =>
    names
      .map((name) => name.parentElement!)
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.textContent),
  );
  expect(cut).toEqual([]);
  await early.close();
  for (const line of lines) {
    for (const [channel, text] of Object.entries(CLUES))
      await send(line, { type: 'write', channel, text });
  }
  for (const [round, decoder] of lines.entries()) {
    await send(decoder, { type: 'buy', channel: round % 2 ? 'where' : 'look' });
    const author = lines[(round + 1) % 12];
    const { me, table } = await author.until((view) => view.table.round === round + 1);
    const wrong = table.board.objects.find((object) => object !== me.target);
    for (const away of [5, 6])
      await send(lines[(round + away) % 12], { type: 'hunch', object: me.target });
    await send(decoder, { type: 'guess', object: round % 5 === 2 ? wrong : me.target });
    await send(decoder, { type: 'next' });
  }
  const [tv, phone] = await Promise.all([
    party.tv(code, SMALL_TV),
    party.seat(code, members[1], { reducedMotion: 'reduce' }),
  ]);
  for (const page of [tv, phone]) {
    await expect(plaques(page)).toHaveText([
      /Bartholomew Winthrop named it for 1 coin\. 4 later guesses matched that/,
      /“hereabouts”Wilhelmina Featherst wrote it, and Muhammad Abdurrahman needed no other/,
      /2 right hunches12 players each had that many\. The first was “.+”/,
    ]);
  }
  await fits(tv, 'futures');
  await checkScreen(phone, 'ending-futures-phone');
  const faces = await facesIn(tv, 'Round by round');
  expect(new Set(faces).size).toBe(12);

  await send(host, { type: 'rematch' });
  await expect(evening(tv)).toHaveText([/^1\. The Clue Dividend56 points · 10 of 12 right$/]);
  await fits(tv, 'lobby');
  await snap(phone, 'ending-lobby-phone');

  for (const line of lines.slice(6)) await send(line, { type: 'leave' });
  await send(host, { type: 'configure', game: 'clue', settings: QUICK });
  await expect(tv.getByRole('heading', { name: 'Clue', exact: true })).toBeVisible();
  await fits(tv, 'clue-lobby');
  const game = await Sitting.at(party, code, members.slice(0, 6));
  await game.act({ type: 'start' }, members[0]);
  const [suspect, weapon, room] = game.solution;
  await game.act({ type: 'move', to: room });
  await game.act({ type: 'suggest', suspect, weapon });
  await send(host, { type: 'kick', seat: members[5].seat });
  for (const page of [tv, phone]) {
    const roster = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
    await expect(roster.filter({ has: page.getByText('bot', { exact: true }) })).toHaveText([
      /Schwarzenberger/,
    ]);
    expect(await facesIn(page, 'Players')).toEqual(faces.slice(0, 6));
  }
  await snap(tv, 'ending-clue-play');
  await snap(phone, 'ending-clue-play-phone');

  await send(host, { type: 'accuse', suspect, weapon, room });
  for (const page of [tv, phone]) {
    await expect(plaques(page).nth(0)).toContainText('Turn 1Wilhelmina Featherst had seen enough');
    await expect(plaques(page).nth(1)).toContainText(
      new RegExp(
        `${[suspect, weapon, room].map((card) => CLASSIC_TITLES[card]).join(' ')} On turn\\s1, Wilhelmina.* solutions to 1\\.`,
      ),
    );
  }
  await expect(evening(tv)).toHaveText([/56 points/, /^2\. Clue Wilhelmina Featherst won$/]);
  await expect(evening(phone)).toHaveCount(0);
  await fits(tv, 'clue');
  await checkScreen(tv, 'ending-clue');
  await button(tv, 'See everyone’s cards').click();
  await expect(tv.getByRole('heading', { name: 'Everyone’s cards' })).toBeVisible();
  await fits(tv, 'clue-hands');

  await send(host, { type: 'rematch', game: 'dividend' });
  for (const type of ['start', 'abandon']) await send(host, { type });
  await expect(topLine(tv)).not.toContainText('wins');
  await expect(evening(tv).last()).toContainText('Left unfinished');
  await fits(tv, 'abandoned');
});
