import { ServerProcess } from '@parlour/testbed';
import { expect, Party, test } from '../party';
import { playSession } from './table';

test('a review opened on the server’s own machine is shared by its public address', async ({
  browser,
}) => {
  const server = await ServerProcess.start({ PUBLIC_URL: 'http://parlour.test' });
  const party = new Party(browser, server);
  try {
    const { code } = await playSession(party, ['Ann', 'Bo', 'Cy']);
    const { review } = (await party.connect(code)).view.room;
    const page = await party.phone();
    await page.goto(`/review/${review}`);
    await expect(page.getByTestId('link')).toHaveText(`http://parlour.test/review/${review}`);
  } finally {
    await party.end();
    await server.dispose();
  }
});

test('an invitation says who can open its link, lists other addresses, and follows a tunnel', async ({
  party,
}) => {
  const { code } = await party.api.createRoom({ game: 'clue' });
  const page = await party.phone();
  await page.goto(`/r/${code}/table`);
  await expect(page.getByTestId('reach')).toHaveText('Only this computer can open it.');

  let link = { url: 'http://10.0.0.7/r', reach: 'network', others: ['http://10.8.0.2/r'] };
  await page.route('**/link', (route) => route.fulfill({ json: { ...link, temporary: true } }));
  await page.reload();
  await page.getByText('If it does not open, try another').click();
  await expect(page.getByText('http://10.8.0.2/r')).toBeVisible();

  link = { url: 'https://night.example/r', reach: 'anyone', others: [] };
  await expect(page.getByTestId('link')).toHaveText(link.url);
  await expect(page.getByTestId('reach')).toHaveText('Anyone with the link can open it.');
});
