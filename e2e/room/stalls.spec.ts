import { checkScreen, expect, test, topLine } from '../party';
import { button } from './table';

test('a player whose turn it is has gone and the host looks away: the screen leads a third to the host', async ({
  party,
}) => {
  const settings = { movement: 'rooms', showing: 'auto', botSeconds: 0 };
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy'], settings);
  const line = await party.connect(code, members[0].token);
  const suggestion = { type: 'suggest', suspect: 'plum', weapon: 'rope' };
  for (const action of [
    { type: 'start' },
    { type: 'move', to: 'hall' },
    suggestion,
    { type: 'end' },
  ]) {
    await line.act(action);
  }
  const [ann, cy] = [await party.seat(code, members[0]), await party.seat(code, members[2])];
  for (const phone of [ann, cy]) {
    await phone.clock.install();
    await phone.reload();
    await expect(topLine(phone)).toHaveText('Waiting for Bo to move');
    await expect(phone.getByText('Bo is offline.')).toBeHidden();
    await phone.clock.fastForward(31_000);
  }

  await checkScreen(cy, 'stall-nudge');
  await button(cy, 'Send a nudge').click();
  await expect(cy.getByRole('main').getByText('The host has been called.')).toBeVisible();
  await expect(button(ann, 'I’m here')).toBeVisible();
  await checkScreen(ann, 'stall-host');

  // A tap that has nothing to do with the nudge answers it.
  await button(ann, 'Notebook').click();
  await line.until(({ room }) => !room.hostNudged);
  await checkScreen(ann, 'stall-remedy');
  await button(ann, 'Let a bot play').click();
  await expect(topLine(cy)).toHaveText(/^(Your turn|You were summoned)/);
});

test('a claim that is taken back is no longer put to the table', async ({ party }) => {
  const { code, members } = await party.room('dividend', ['Ann', 'Bo']);
  const ann = await party.seat(code, members[0]);
  const phone = await party.phone();
  await phone.goto(`/r/${code}`);
  await button(phone, 'I am Bo').click();
  await expect(button(ann, 'Yes, let them in')).toBeVisible();
  await button(phone, 'Never mind').click();
  await expect(button(ann, 'Yes, let them in')).toBeHidden();
  await expect(button(phone, 'I am Bo')).toBeVisible();
  await expect(phone.getByText('The table did not let you in')).toBeHidden();
});

test('when every phone has lost its seat, the host at the table screen lets the first back in', async ({
  party,
}) => {
  const tv = await party.tv();
  await tv.goto('/');
  await button(tv, 'Use this screen as the table').click();
  await tv.waitForURL(/\/table$/);
  const code = tv.url().split('/').at(-2);
  for (const name of ['Ann', 'Bo', 'Cy']) await party.api.join(code, name);
  await button(tv, 'Start the game').click();
  const phone = await party.phone();
  await phone.goto(`/r/${code}`);
  await button(phone, 'I am Bo').click();
  await button(tv, 'Yes, let them in').click();
  await expect(topLine(phone)).toHaveText('Write your WHERE and DO clues');

  const { token } = await party.api.claim(code, 's3');
  await button(phone, 'Yes, let them in').click();
  await expect(button(phone, 'Yes, let them in')).toBeHidden();
  expect((await party.connect(code, token)).view.me?.seat).toBe('s3');
});
