import { ServerProcess } from '@parlour/testbed';
import { expect, Party, test } from '../party';
import { playSession } from './table';

test('a review opened on the server’s own machine is shared by its public address', async ({
  browser,
}) => {
  const server = await ServerProcess.start({ PUBLIC_URL: 'http://parlour.test' });
  const party = new Party(browser, server.origin);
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
