import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import type { CreatedRoom } from '@parlour/protocol';
import { findChromium } from '@parlour/testbed';
import type { Browser } from '@playwright/test';
import { afterwards } from '../cleanup';
import { LINE_UP, startServer } from '../contenders';
import { medians, type Figures } from '../figures';
import { markdownTable, show, type Findings } from '../report';
import { compare, type Bench } from '../run';
import { post } from '../tables/post';

const GAMES = ['clue', 'dividend'] as const;
const VISITS = 3;
/** Lighthouse's mobile profile. */
const NETWORK = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const NAME_FIELD = 'input:enabled';
/** Logs the first frame that has the field, by the page's clock, which began with the link. */
const WATCH_FOR_FIELD = `(function look() {
  if (!document.querySelector('${NAME_FIELD}')?.checkVisibility()) requestAnimationFrame(look);
  else console.debug('field', performance.now());
})()`;

type Visit = Figures<'script' | 'transferred' | 'millis'>;

/** A first visit, with nothing cached. Sizes are in kB. */
async function visit(browser: Browser, link: string): Promise<Visit> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...NETWORK });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  let transferred = 0;
  devtools.on('Network.loadingFinished', (loaded) => (transferred += loaded.encodedDataLength));
  const scripts = new Set<string>();
  page.on('request', (request) => {
    const isScript = request.resourceType() === 'script' || request.url().endsWith('.js');
    if (isScript) scripts.add(request.url());
  });

  await page.addInitScript(WATCH_FOR_FIELD);
  const [logged] = await Promise.all([
    page.waitForEvent('console', (message) => message.text().startsWith('field ')),
    page.goto(link, { waitUntil: 'commit' }),
  ]);
  const millis = Number(logged.text().split(' ')[1]);
  const field = page.locator(NAME_FIELD).first();
  await field.pressSequentially('Bo');
  assert.equal(await field.inputValue(), 'Bo');
  await page.waitForLoadState('networkidle');

  let script = 0;
  for (const url of scripts) {
    script += gzipSync(await (await context.request.get(url)).body(), { level: 9 }).length;
  }
  await context.close();
  return { script: script / 1000, transferred: transferred / 1000, millis };
}

export async function phone(bench: Bench): Promise<Findings> {
  const results = await compare(bench, ['parlour'], async (name) => {
    const executablePath = findChromium();
    if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH to it.');
    const { origin } = await startServer(LINE_UP[name], bench.postgres);
    const { chromium } = await import('@playwright/test');
    const browser = await chromium.launch({ executablePath, handleSIGINT: false });
    afterwards(() => browser.close());

    const byGame: Record<string, Visit> = {};
    for (const game of GAMES) {
      const { code } = await post<CreatedRoom>(`${origin}/api/rooms`, { game, name: 'Ann' });
      const visits: Visit[] = [];
      while (visits.length < VISITS) visits.push(await visit(browser, `${origin}/r/${code}`));
      byGame[game] = medians(visits);
    }
    return byGame;
  });

  const visits = Object.entries(results.get('parlour') ?? {});
  const rows = visits.map(([game, { script, transferred, millis }]) => [
    game,
    ...[script, transferred, millis].map(show),
  ]);
  const heaviest = visits.length > 0 ? Math.max(...visits.map(([, { script }]) => script)) : NaN;
  return {
    title: `Phone: the join page at 1.6 Mbit/s and 150 ms, CPU ${CPU_SLOWDOWN} times slower`,
    blocks: [
      markdownTable(['', 'gzipped script, kB', 'all that is sent, kB', 'link to typing, ms'], rows),
    ],
    targets: [{ what: 'kB of gzipped script on the join page', figure: heaviest, most: 200 }],
    sizes: [],
  };
}
