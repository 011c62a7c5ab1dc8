import { checkScreen, expect, joinAs, test, topLine } from '../party';
import { button, fromMenu, notices, seatOf, underWay } from './table';

test('when the host leaves, the next player who is online gets the controls', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo', 'Cy']);
  const ann = await party.seat(code, members[0]!);
  const cy = await party.seat(code, members[2]!);
  await fromMenu(ann, 'Leave the table');
  await checkScreen(ann, 'leave');
  await button(ann, 'Leave').click();

  await expect(notices(cy)).toContainText('Cy is now the host.');
  await expect(button(cy, 'Start the game')).toBeVisible();
  await expect(ann.getByText('You have left the table.')).toBeVisible();
});

test('a late arrival watches, and is offered a seat for the next game', async ({ party }) => {
  const { code, host } = await underWay(party, 'dividend');
  const di = await party.phone();
  await di.goto(`/r/${code}`);
  await expect(di.getByText('A game is under way.')).toBeVisible();
  await expect(topLine(di)).toBeVisible();
  await expect(di.getByRole('textbox')).toHaveCount(0);
  await checkScreen(di, 'late-arrival');

  await host.act({ type: 'abandon' });
  await di.getByLabel('Your name').fill('Di');
  await checkScreen(di, 'late-arrival-offered');
  await button(di, 'Take a seat').click();
  await expect(di.getByText('Ann chooses the next game.')).toBeVisible();
  await host.act({ type: 'rematch' });
  await expect(seatOf(di, 'Di')).toContainText('you');
});

test('a removed player’s open page gets nothing private, and their token is dead', async ({
  party,
}) => {
  const { code, members, host } = await underWay(party, 'dividend', ['Ann', 'Bo', 'Cy', 'Di']);
  const cy = await party.connect(code, members[2]!.token);
  const bo = await party.seat(code, members[1]!);
  const frames: string[] = [];
  bo.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await bo.reload();
  await cy.act({ type: 'note', text: 'while Bo helps' });
  await expect.poll(() => frames.join()).toContain('while Bo helps');

  await host.act({ type: 'kick', seat: members[1]!.seat });
  await expect(bo.getByText('The host removed you from the table.')).toBeVisible();
  expect(await cy.act({ type: 'note', text: 'now Bo has gone' })).toEqual({ ok: true });
  await host.act({ type: 'pause' });
  await expect(bo.getByRole('banner').getByText('The game is paused.')).toBeVisible();

  expect(frames.join()).not.toContain('now Bo has gone');
  expect(await bo.content()).not.toContain('while Bo helps');
  await expect(party.connect(code, members[1]!.token)).rejects.toThrow('bad-token');
});

test('a nudge alerts the player whom the table waits for, and nobody else', async ({ party }) => {
  const { code, members } = await underWay(party, 'dividend');
  const decoder = await party.seat(code, members[0]!);
  const helper = await party.seat(code, members[1]!);
  await expect(helper).toHaveTitle(/Your turn/);
  for (const page of [decoder, helper]) {
    await topLine(page).click();
    await page.evaluate('window.buzzes = 0; navigator.vibrate = () => ++window.buzzes > 0');
  }

  await fromMenu(decoder, 'Nudge');
  await expect(notices(decoder)).toContainText('Ann nudges the table.');
  await expect.poll(() => helper.evaluate('window.buzzes')).toBe(1);
  expect(await decoder.evaluate('window.buzzes')).toBe(0);
});

test('in a lobby that could start, a nudge alerts the host until they answer', async ({
  party,
}) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo', 'Cy']);
  const ann = await party.seat(code, members[0]!);
  const bo = await party.seat(code, members[1]!);
  await topLine(ann).click();
  await ann.evaluate('window.buzzes = 0; navigator.vibrate = () => ++window.buzzes > 0');

  await fromMenu(bo, 'Nudge');
  const waiting = ann.getByRole('banner').getByText('Bo is waiting for you.');
  await expect(waiting).toBeVisible();
  await expect.poll(() => ann.evaluate('window.buzzes')).toBe(1);
  await checkScreen(ann, 'host-nudged');
  await button(ann, 'I’m here').click();
  await expect(waiting).toBeHidden();
});

test('after a game, a player who has waited a while is offered the nudge', async ({ party }) => {
  const { code, members, host } = await underWay(party, 'dividend');
  await host.act({ type: 'abandon' });
  const ann = await party.seat(code, members[0]!);
  const bo = await party.seat(code, members[1]!);
  await bo.clock.install();
  await bo.reload();
  await expect(bo.getByText('Ann chooses the next game.')).toBeVisible();
  await expect(button(bo, 'Nudge')).toBeHidden();

  await bo.clock.fastForward(31_000);
  await button(bo, 'Nudge').click();
  await expect(ann.getByRole('banner').getByText('Bo is waiting for you.')).toBeVisible();
});

test('what is said reaches a player whose chat is shut', async ({ party }) => {
  const { code, members } = await party.room('clue', ['Ann']);
  const ann = await party.connect(code, members[0]!.token);
  const bo = await party.phone();
  await joinAs(bo, code, 'Bo');
  await ann.act({ type: 'say', text: 'Back in a minute' });
  await expect(notices(bo)).toContainText('Ann: Back in a minute');
  await button(bo, 'Chat, with new lines').click();
  await expect(bo.getByRole('log')).toContainText('Back in a minute');
  await bo.keyboard.press('Escape');
  await expect(button(bo, 'Chat')).toBeFocused();
});
