import { CARDS, QUICK, WEAPONS, type ClueMe, type ClueTable } from '@parlour/clue/rules';
import { seededChance } from '@parlour/engine';
import type { View } from '@parlour/protocol';
import { findChromium, nextMove } from '@parlour/testbed';
import type { Browser, Page } from '@playwright/test';
import { afterwards } from '../cleanup';
import { LINE_UP, startServer } from '../contenders';
import { sum } from '../figures';
import { markdownTable, show as figure, spread, type Findings } from '../report';
import type { Bench } from '../run';
import { Company } from '../tables/company';

const CPU_SLOWDOWN = 4;
const FRAME_MILLIS = 1000 / 60;
/** Time enough for the slowed TV to draw a move, and so to begin its animations. */
const HEARING_MILLIS = 500;
const TV = { viewport: { width: 1920, height: 1080 } };
const FUTURES = { mode: 'futures', seconds: null, writingSeconds: null };

/**
 * Gives the gaps between frames, from the last before the next scene to the second after it.
 * A late frame keeps the time at which it was due, so a stall shows only in the gap that follows.
 */
const FILM = `void (window.film = new Promise((resolve) => {
  const gaps = [];
  let last;
  let after = 0;
  requestAnimationFrame(function frame(time) {
    const playing = document.querySelector('[data-scene]') !== null;
    if (playing || gaps.length > 0) gaps.push(time - last);
    last = time;
    if (gaps.length > 0 && !playing && ++after === 2) resolve(gaps);
    else requestAnimationFrame(frame);
  });
}))`;

interface Take {
  readonly scene: string;
  /** How many a 60 Hz screen shows in that time. */
  readonly frames: number;
  readonly dropped: number;
}

async function film(tv: Page, scene: string, move: () => Promise<void>): Promise<Take> {
  await tv.evaluate(FILM);
  await tv.evaluate('new Promise(requestAnimationFrame)');
  await move();
  const gaps = await tv.evaluate<number[]>('film');
  const frames = Math.round(sum(gaps) / FRAME_MILLIS);
  return { scene, frames, dropped: Math.max(0, frames - gaps.length) };
}

/** A TV with its sound allowed, which has fetched all that it asks for. */
async function switchOn(browser: Browser, link: string): Promise<Page> {
  const tv = await browser.newPage(TV);
  await tv.goto(link, { waitUntil: 'networkidle' });
  await tv.getByRole('heading').first().click();
  const devtools = await tv.context().newCDPSession(tv);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return tv;
}

/** What is left of a move that is not filmed must not fall in the next take. */
async function rest(tv: Page): Promise<void> {
  await tv.waitForTimeout(HEARING_MILLIS);
  await tv.evaluate('Promise.allSettled(document.getAnimations().map((one) => one.finished))');
}

async function futures(browser: Browser, origin: string, runs: number): Promise<Take[]> {
  const choice = { game: 'dividend', settings: FUTURES };
  const table = await Company.gather<{ board: { objects: string[] } }, object>(origin, choice, 12);
  const chance = seededChance(1);
  const moveOf = ({ view }: { view: unknown }): object | null => nextMove(view as View, chance);
  const [host] = table.players;
  await table.act({ type: 'start' });
  const tv = await switchOn(browser, `${origin}/r/${table.code}/table`);
  const writes = [...table.players, ...table.players, ...table.players].map(
    (player) => () => table.by(player, moveOf(player) ?? {}),
  );
  for (const write of writes.slice(0, -1)) await write();

  const takes: Take[] = [];
  for (let run = 0; run < runs; run++) {
    await rest(tv);
    const open = (run === 0 && writes.at(-1)) || (() => table.act({ type: 'next' }));
    const opening = await film(tv, 'A round opens', open);
    const [object] = host?.view.table?.board.objects ?? [];
    await table.act({ type: 'buy', channel: 'where' });
    for (const player of table.players.filter(({ view }) => view.me?.can.includes('hunch')))
      await table.by(player, { type: 'hunch', object });
    await rest(tv);
    takes.push(opening, await film(tv, 'The reveal', () => table.act({ type: 'guess', object })));
  }
  await tv.close();
  return takes;
}

/** Each accusation is wrong but the last, which leads to the finale. */
async function clue(browser: Browser, origin: string, runs: number): Promise<Take[]> {
  const choice = { game: 'clue', settings: QUICK };
  const table = await Company.gather<ClueTable, ClueMe>(origin, choice, 6);
  const tv = await switchOn(browser, `${origin}/r/${table.code}/table`);
  const deal = await film(tv, 'The deal', () => table.act({ type: 'start' }));
  const dealt = table.players.flatMap(({ view }) => view.me?.hand ?? []);
  const [suspect, right, room] = CARDS.filter((card) => !dealt.includes(card));

  const takes = [deal];
  for (let run = 0; run < runs; run++) {
    const weapon = run === runs - 1 ? right : WEAPONS.find((card) => card !== right);
    await table.act({ type: 'move', to: table.whoCan('move').view.me?.destinations?.[0] });
    await rest(tv);
    takes.push(
      await film(tv, 'A suggestion', () => table.act({ type: 'suggest', suspect, weapon })),
      await film(tv, 'An accusation', () => table.act({ type: 'accuse', suspect, weapon, room })),
    );
  }
  await tv.close();
  return takes;
}

function percentDropped(takes: readonly Take[]): number {
  return (100 * sum(takes.map(({ dropped }) => dropped))) / sum(takes.map(({ frames }) => frames));
}

export async function show({ options, postgres }: Bench): Promise<Findings> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH to it.');
  const { origin } = await startServer(LINE_UP.parlour, postgres.url);
  const { chromium } = await import('@playwright/test');
  const browser = await chromium.launch({ executablePath, handleSIGINT: false });
  afterwards(() => browser.close());

  const all = [
    ...(await futures(browser, origin, options.takes)),
    ...(await clue(browser, origin, options.takes)),
  ];
  const rows = [...new Set(all.map(({ scene }) => scene))].map((scene) => {
    const takes = all.filter((take) => take.scene === scene);
    const shares = takes.map((take) => percentDropped([take]));
    return [scene, spread(takes.map(({ frames }) => frames)), spread(shares, figure, '%')];
  });
  return {
    title: `The show: the deal and ${options.takes} takes of each other scene at 1920 × 1080, CPU ${CPU_SLOWDOWN} times slower`,
    blocks: [markdownTable(['', 'Frames at 60 Hz', 'Dropped'], rows)],
    // Pooled, since a median would pass over the cold first takes, the deal and the finale.
    targets: [{ what: 'Scenes: % of frames dropped', figures: [percentDropped(all)], most: 5 }],
    sizes: ['takes'],
  };
}
