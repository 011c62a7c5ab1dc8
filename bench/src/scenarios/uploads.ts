import { setTimeout as delay } from 'node:timers/promises';
import type { CreatedRoom } from '@parlour/protocol';
import { HOSTILE_FILES } from '@parlour/trials/hostile-files';
import { LINE_UP } from '../contenders';
import { each, sum } from '../figures';
import { closedLoop } from '../load';
import { figureTable, spread, type Findings } from '../report';
import { measure, Run, type Bench } from '../run';
import { post } from '../tables/post';
import { pool, takeTurns, type Tally } from '../turns';

const AT_ONCE = 20;
/** So short that no stall can fall between two moves. */
const GAP_MILLIS = 10;
const QUIET_MILLIS = 3000;
/** An answer within a tenth of a second feels immediate. */
const STALL_MILLIS = 100;
/** Taken, refused for what it holds, or given up as too intricate. */
const READ = [200, 400, 413];

export async function uploads(bench: Bench): Promise<Findings> {
  const run = await Run.start(bench, LINE_UP.parlour);
  await run.warmUp();
  const rooms = `${run.server.origin}/api/rooms`;
  const senders = await Promise.all(
    [...HOSTILE_FILES, ...HOSTILE_FILES].slice(0, AT_ONCE).map(async ([name, make]) => ({
      name,
      body: new Blob([Uint8Array.from(make(1))]),
      room: await post<CreatedRoom>(rooms, { game: 'dividend', name: 'Ann' }),
    })),
  );
  const uploadAll = (): Promise<unknown> =>
    Promise.all(
      senders.map(async ({ name, body, room }) => {
        const headers = { authorization: `Bearer ${room.token}` };
        const answer = await fetch(`${rooms}/${room.code}/boards`, {
          method: 'POST',
          headers,
          body,
        });
        const text = await answer.text();
        if (!READ.includes(answer.status)) throw new Error(`"${name}" was not read: ${text}`);
      }),
    );

  async function playDuring(work: () => Promise<unknown>): Promise<Tally> {
    const tables = await run.open(1);
    return measure([run], tables, async () => {
      const millis: number[] = [];
      let over = false;
      const play = async (): Promise<void> => {
        for (; !over; await delay(GAP_MILLIS)) millis.push(...(await closedLoop(tables, 1)));
      };
      await Promise.all([play(), work().finally(() => (over = true))]);
      return millis;
    });
  }

  // The generator loads its HTTP client on first use, which would count as the server's stall.
  await (await fetch(`${run.server.origin}/readyz`)).text();
  const entrants = new Map([
    ['quiet', { window: () => playDuring(() => delay(QUIET_MILLIS)) }],
    ['busy', { window: () => playDuring(uploadAll) }],
  ]);
  const [quiet = [], busy = []] = (await takeTurns(entrants, bench.options.repeat, 1)).values();
  const rows = [
    { title: 'No uploads', runs: quiet.map(pool) },
    { title: `${AT_ONCE} of the worst files at once`, runs: busy.map(pool) },
  ];
  return {
    title: `Uploads: moves at another table, ${GAP_MILLIS} ms apart`,
    blocks: [
      figureTable(['p50', 'p99', 'slowest'], rows),
      `The last file was answered after ${spread(busy.map((windows) => sum(each(windows, 'seconds'))))} s.`,
    ],
    targets: [
      {
        what: `The slowest move beside ${AT_ONCE} of the worst uploads, ms`,
        figures: each(busy.map(pool), 'slowest'),
        most: STALL_MILLIS,
      },
    ],
    sizes: ['warm-up'],
  };
}
