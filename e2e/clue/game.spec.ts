import { isRoom, stepsBetween, WEAPONS, type Place, type Suspect } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import { expect, joinAs, startGame, test, tokenOf, topLine, type Member } from '../party';
import { accuse, button, choose, Sitting, titled } from './sitting';

const LOUNGE_DOOR = '17,6';

/** Counts changes to the drawing of the mansion. Its removal would be one too. */
async function watchMansion(page: Page) {
  const watch = await page.locator('[data-mansion]').evaluateHandle((mansion) => {
    const watch = { mansion, changes: 0 };
    new MutationObserver((records) => (watch.changes += records.length)).observe(mansion, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    return watch;
  });
  return () => watch.evaluate(({ mansion, changes }) => changes + Number(!mansion.isConnected));
}

test('three phones and a TV play through a summons, a passage, a blocked door and a wrong accusation to a win', async ({
  party,
}) => {
  test.slow();
  // Being able to stop short lets Bo reach the doorway without waiting for the right roll.
  const { code, members } = await party.room('clue', ['Ann'], { movement: 'up-to' });
  const phones = new Map([[members[0]!, await party.seat(code, members[0]!)]]);
  const tv = await party.tv(code);
  for (const name of ['Bo', 'Cy']) {
    const page = await party.phone({ reducedMotion: 'reduce' });
    await joinAs(page, code, name);
    const token = await tokenOf(page, code);
    phones.set({ name, token, seat: (await party.connect(code, token)).view.me!.seat! }, page);
  }
  const [ann, bo, cy] = [...phones.keys()] as [Member, Member, Member];
  const phone = (member: Member) => phones.get(member)!;
  const game = await Sitting.at(party, code, [ann, bo, cy]);
  const tap = (member: Member, name: string | RegExp, steps = 1) =>
    game.after(() => button(phone(member), name).click(), steps);

  await button(phone(cy), /^Mrs. White/).click();
  await expect(button(phone(bo), 'Mrs. White Cy')).toBeDisabled();
  await game.after(() => startGame(phone(ann)));
  await expect(topLine(phone(ann))).toHaveText('Your turn: roll the die');
  await expect(topLine(tv)).toHaveText('Waiting for Ann to roll');
  const redraws = [await watchMansion(tv), await watchMansion(phone(ann))];

  const hand = game.me(bo).hand;
  await expect(
    phone(bo)
      .getByRole('listitem')
      .filter({ hasText: titled(hand[0]!) })
      .filter({ hasNotText: /cards/ }),
  ).toHaveCount(0);
  await button(phone(bo), 'Tap to see your 6 cards').click();
  await expect(
    phone(bo)
      .getByRole('listitem')
      .filter({ hasText: titled(hand[0]!) })
      .filter({ hasNotText: /cards/ }),
  ).toHaveCount(1);
  await button(phone(bo), 'Hide your cards').click();

  async function suggest(member: Member, suspect: Suspect) {
    const { hand } = game.me(member);
    const held = WEAPONS.find((weapon) => !hand.includes(weapon) && weapon !== game.solution[1]);
    await choose(phone(member), [suspect, held ?? 'rope']);
    await tap(member, 'Suggest');
    await expect(tv.locator(`[data-token=${suspect}]`)).toHaveAttribute(
      'data-place',
      game.placeOf(member),
    );
    if (game.table.phase !== 'disprove') return;

    const asked = game.awaited;
    const card = game.me(asked).showable[0]!;
    await expect(topLine(tv)).toHaveText(`${asked.name} must show ${member.name} a card`);
    await tap(asked, titled(card, 'Show'));
    await button(phone(member), `${asked.name} showed you a card. Tap to see it`).click();
    await expect(phone(member).getByText(titled(card, `${asked.name} has`))).toBeVisible();
  }

  /** Ann makes for the Lounge, Cy idles until she summons him, and Bo lurks by its only door. */
  async function move(member: Member) {
    const { destinations } = game.me(member);
    const squares = destinations.filter((place) => !isRoom(place));
    if (member === ann && destinations.includes('lounge')) return tap(ann, 'Enter the Lounge');
    if (squares.length === 0) return game.step();
    if (member !== bo)
      return tap(member, member === ann ? /^Towards the Lounge/ : /^Towards the Study/, 2);

    const trapped = [ann, cy].some((other) => game.placeOf(other) === 'lounge');
    const rank = (place: Place) =>
      place === LOUNGE_DOOR && !trapped ? 99 : stepsBetween(place, 'lounge');
    const [square] = squares.sort((a, b) => rank(a) - rank(b));
    await game.after(() => phone(bo).locator(`[data-lit="${square}"]`).click(), 2);
    expect(game.placeOf(bo)).toBe(square);
  }

  const happened = (type: string) => game.table.log.some((entry) => entry.type === type);
  let summonsUsed = false;
  async function takeTurn() {
    const member = game.awaited;
    const { can } = game.me(member);
    const walledIn = game.placeOf(member) === 'lounge' && game.placeOf(bo) === LOUNGE_DOOR;
    if (walledIn && !happened('stuck')) {
      await tap(member, 'Roll the die');
      await expect(topLine(phone(member))).toHaveText(/^Your way is blocked/);
      await expect(
        tv.getByRole('listitem').filter({ hasText: 'the way was blocked' }),
      ).toBeVisible();
    } else if (can.includes('suggest')) {
      await expect(topLine(phone(member))).toHaveText(/^You were summoned/);
      await button(phone(member), 'Suggest here').click();
      await suggest(member, 'plum');
      summonsUsed = true;
    } else if (can.includes('passage')) {
      await tap(member, /^Secret passage to/);
    } else {
      await tap(member, 'Roll the die');
      if (game.table.phase === 'move') await move(member);
    }
    if (game.table.phase === 'suggest') await suggest(member, 'white');
    if (game.table.phase === 'end') await tap(member, 'End turn');
  }
  while (!(summonsUsed && happened('passage') && happened('stuck') && game.awaited === bo))
    await takeTurn();

  const [suspect, weapon, room] = game.solution;
  await game.after(() => accuse(phone(bo), [suspect, weapon, room === 'hall' ? 'study' : 'hall']));
  await expect(
    tv.getByRole('listitem').filter({ hasText: /Bo accused .* and was wrong/ }),
  ).toBeVisible();
  await expect(button(phone(bo), /look in the envelope/)).toBeVisible();
  await takeTurn();
  expect(await Promise.all(redraws.map((count) => count()))).toEqual([0, 0]);

  await accuse(phone(ann), game.solution);
  await expect(topLine(phone(ann))).toHaveText('You win!');
  for (const page of [tv, phone(bo), phone(cy)]) {
    await expect(topLine(page)).toHaveText('Ann wins!');
    await expect(page.getByRole('heading', { name: titled(room, 'It was') })).toBeVisible();
  }
});
