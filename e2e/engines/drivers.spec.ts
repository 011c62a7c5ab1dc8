import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ENGINES, expect, test } from '.';

const FAULTY_SCRIPT = `onclick = () => {
  Promise.reject(new Error('a broken promise'));
  new Worker('/worker.js');
  document.body.append(Object.assign(document.createElement('script'), { text: '1' }));
  console.error('a logged error');
  throw new Error('a thrown error');
}`;

const FILES: Record<string, [type: string, body: string]> = {
  '/': ['text/html', '<script src="/page.js"></script><body>'],
  '/page.js': ['text/javascript', FAULTY_SCRIPT],
  '/worker.js': ['text/javascript', 'throw new Error("a failed worker")'],
};

for (const engine of ['WebKit', 'Firefox'] as const) {
  test(`${engine}’s driver hears every kind of fault`, async ({ programs }) => {
    const site = createServer(({ url }, response) => {
      const [type, body] = FILES[url!] ?? ['text/plain', ''];
      response.setHeader('content-security-policy', "default-src 'self'");
      response.setHeader('content-type', type).end(body);
    }).listen(0, '127.0.0.1');
    await once(site, 'listening');
    try {
      const driver = await ENGINES[engine](programs);
      await driver.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
      await driver.evaluate('Promise.resolve(String(document.body.click()))');
      for (const fault of [/thrown/, /logged/, /promise/, /worker/, /Content.Security.Policy/])
        await expect.poll(async () => (await driver.faults()).join('\n')).toMatch(fault);
    } finally {
      site.close();
    }
  });
}
