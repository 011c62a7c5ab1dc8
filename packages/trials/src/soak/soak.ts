import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Api } from '@parlour/client';
import { seededChance } from '@parlour/engine';
import { ServerProcess } from '@parlour/testbed';
import { GAMES, Party } from '../party';
import { storedLogs } from '../stored-logs';
import { inTime, waitUntil } from '../waiting';
import { audit } from './audit';
import { diskUnder } from './disk';
import { Witness } from './witness';

export interface SoakPlan {
  readonly kills: number;
  readonly tablesOfEachGame: number;
  readonly seed: number;
  /** Without one, the embedded database. */
  readonly databaseUrl?: string;
  /** The disk fills before each kill. By turns it empties first, or only while the server is down. */
  readonly fullDisk?: boolean;
  /** Runs after each kill, while no server does. */
  readonly whileDown?: (kills: number) => Promise<void> | void;
}

export interface SoakReport {
  readonly kills: number;
  /** Further kills, of a server that was still recovering from the last. */
  readonly killsAtStart: number;
  /** Times that the disk was full until a player was told so. */
  readonly fills: number;
  readonly acknowledged: number;
  /** Moves that were awaiting their answer when a kill came. */
  readonly inFlight: number;
  /** Chat lines among those that had been stored, so that resending could have doubled them. */
  readonly storedUnheard: number;
  readonly gamesFinished: number;
  readonly faults: readonly string[];
}

const QUICK_TO_REDIAL = {
  transports: ['websocket'],
  reconnectionDelay: 200,
  reconnectionDelayMax: 400,
};
const KILLS_FOR_EACH_AT_START = 10;

function sum<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}

/** Whether the kill came before the server was ready. */
async function killAtStart(server: ServerProcess, millis: number): Promise<boolean> {
  const cutShort = server.restart().then(
    () => false,
    () => true,
  );
  await delay(millis);
  await server.kill();
  return cutShort;
}

/** Kills a busy server again and again, then checks every answer that it gave against its data. */
export async function soak(plan: SoakPlan): Promise<SoakReport> {
  const { kills, databaseUrl = '' } = plan;
  const chance = seededChance(plan.seed);
  const disk = plan.fullDisk ? diskUnder(databaseUrl) : null;
  const server = await ServerProcess.start({ ...disk?.env, DATABASE_URL: databaseUrl });
  const tables: { party: Party; witnesses: Witness[] }[] = [];
  try {
    for (const game of GAMES.flatMap((id) => Array<string>(plan.tablesOfEachGame).fill(id))) {
      const party = await inTime('a table', Party.gather(server.origin, game, QUICK_TO_REDIAL));
      tables.push({ party, witnesses: party.players.map((player) => new Witness(player, chance)) });
    }
    const everyone = tables.flatMap(({ witnesses }) => witnesses);
    for (const witness of everyone) void witness.play();

    /** Waits for a few more moves at every table, so that one that is stuck fails the soak. */
    const playOn = (): Promise<void> => {
      const accepted = (): number[] =>
        tables.map(({ witnesses }) => sum(witnesses, (witness) => witness.accepted));
      const goals = accepted().map((count) => count + 5 + chance.below(10));
      return waitUntil('every table to play on', () =>
        accepted().every((count, table) => count >= (goals[table] ?? 0)),
      );
    };

    const lines = tables.flatMap(({ party }) => party.lines);
    let fills = 0;
    let inFlight = 0;
    let killsAtStart = 0;
    let startMillis = 0;
    for (let killed = 1; killed <= kills; killed++) {
      await playOn();
      const staysFull = killed % 2 === 0;
      if (disk) {
        await disk.fill();
        await waitUntil('a move to be turned away', () =>
          lines.some((line) => line.getSnapshot().status === 'unavailable'),
        );
        fills++;
        if (!staysFull) {
          await disk.empty();
          await playOn();
        }
      }
      await server.kill('SIGKILL');
      await waitUntil('the players to notice', () =>
        lines.every(({ socket }) => !socket.connected),
      );
      inFlight += everyone.filter(({ idle }) => !idle).length;
      await plan.whileDown?.(killed);
      if (killed % KILLS_FOR_EACH_AT_START === 0) {
        killsAtStart += Number(await killAtStart(server, 1 + chance.below(startMillis)));
      }
      if (staysFull) await disk?.empty();
      const began = Date.now();
      await inTime('the server to start', server.restart());
      startMillis = Date.now() - began;
    }
    await playOn();
    for (const witness of everyone) witness.stop();
    await waitUntil('the last answers', () => everyone.every(({ idle }) => idle));

    const api = new Api(server.origin);
    const faults: string[] = [];
    const before = await Promise.all(tables.map(({ party }) => api.view(party.code)));
    for (const { party } of tables) party.close();
    await server.restart();
    const after = await Promise.all(tables.map(({ party }) => api.view(party.code)));
    await server.kill('SIGKILL');
    const logs = await storedLogs(server.dataDir, databaseUrl);
    after.forEach((view, index) => {
      const { code } = view.room;
      faults.push(...audit(tables[index]?.witnesses ?? [], logs.get(code) ?? [], view));
      if (!isDeepStrictEqual(view.table, before[index]?.table)) {
        faults.push(`shown wrongly: the table of ${code} is not as its players left it`);
      }
    });
    return {
      kills,
      killsAtStart,
      fills,
      acknowledged: sum(everyone, ({ accepted }) => accepted),
      inFlight,
      storedUnheard: sum(everyone, ({ unheard }) => unheard),
      gamesFinished: sum(after, ({ room }) => room.played),
      faults,
    };
  } finally {
    for (const { party } of tables) party.close();
    await server.dispose();
    disk?.dispose?.();
  }
}
