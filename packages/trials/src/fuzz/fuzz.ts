import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, promisify } from 'node:util';
import { seededChance } from '@parlour/engine';
import { ServerProcess } from '@parlour/testbed';
import { GAMES, Party } from '../party';
import { storedLogs } from '../stored-logs';
import { inTime, waitUntil } from '../waiting';
import { brokenHttp, harmedUpload, refusedRequest } from './http-probes';
import { Lane, type Probe } from './lane';
import { oddText, refusedAct, strayFrame, strayPoll, wrongHandshake } from './socket-probes';
import { gatherStillRooms, sendersIn } from './still-rooms';

export interface FuzzPlan {
  /** Rounded up to a multiple of 1,000. */
  readonly inputs: number;
  readonly seed: number;
  /** Without one, the embedded database. */
  readonly databaseUrl?: string;
  /** Runs after each round, with the rooms that must not change. */
  readonly afterRound?: (sent: number, still: readonly Party[]) => Promise<void> | void;
}

export interface FuzzReport {
  readonly sent: Readonly<Record<string, number>>;
  readonly gamesBeside: number;
  /** The most that the server held in memory, its database included if embedded. Linux only. */
  readonly peakMegabytes: number | null;
  readonly faults: readonly string[];
}

/** How many of each kind a lane sends in a round, and whether it can send them all at once. */
const MIX: readonly (readonly [name: string, probe: Probe, count: number, together: boolean])[] = [
  ['acts', refusedAct, 120, true],
  ['oddTexts', oddText, 4, true],
  ['requests', refusedRequest, 30, true],
  ['uploads', harmedUpload, 4, true],
  ['frames', strayFrame, 12, false],
  ['handshakes', wrongHandshake, 4, true],
  ['polls', strayPoll, 2, true],
  ['brokenHttp', brokenHttp, 4, true],
];
const FILES_IN_A_ROUND = 100;
/** Each has a socket for each player, who may have eight. */
const LANES = 5;
const ROUND = 1000;
const HEAP_CAP = '--max-old-space-size=160';
const READERS = fileURLToPath(new URL('readers.ts', import.meta.url));

async function fuzzReaders(seed: number, files: number): Promise<string[]> {
  const args = [HEAP_CAP, '--import', 'tsx', READERS, String(seed), String(files)];
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  return promisify(execFile)(process.execPath, args, { cwd, timeout: 30 * 60_000 }).then(
    ({ stdout }) => stdout.match(/.+/g)?.map((line) => `files: ${line}`) ?? [],
    (error: unknown) => [`files: the readers crashed: ${String(error)}`],
  );
}

function peakMegabytes(pid: number | undefined): number | null {
  const file = `/proc/${pid}/status`;
  const kilobytes = existsSync(file) && /VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))?.[1];
  return kilobytes ? Math.round(Number(kilobytes) / 1024) : null;
}

/** Sends a server of its own, under a memory cap, what it must refuse, while games go on beside. */
export async function fuzz(plan: FuzzPlan): Promise<FuzzReport> {
  const { seed, databaseUrl = '' } = plan;
  const rounds = Math.ceil(plan.inputs / ROUND);
  const server = await ServerProcess.start({ DATABASE_URL: databaseUrl, NODE_OPTIONS: HEAP_CAP });
  const { origin } = server;
  const parties: Party[] = [];
  const lanes: Lane[] = [];
  const sent: Record<string, number> = { files: rounds * FILES_IN_A_ROUND };
  const faults: string[] = [];

  async function sendRound(lane: Lane): Promise<void> {
    for (const [name, probe, count, together] of MIX) {
      const answers: Promise<string | null>[] = [];
      for (let input = 0; input < count; input++) {
        answers.push(probe(lane));
        if (!together) await answers.at(-1);
      }
      for (const fault of await Promise.all(answers)) if (fault) faults.push(`${name}: ${fault}`);
      sent[name] = (sent[name] ?? 0) + count;
    }
  }

  try {
    const still = await inTime('the rooms', gatherStillRooms(origin));
    const scratch = await Party.gather(origin, 'dividend');
    const beside = await Promise.all(GAMES.map((game) => Party.gather(origin, game)));
    parties.push(...still, scratch, ...beside);

    await server.kill('SIGTERM');
    const before = await storedLogs(server.dataDir, databaseUrl);
    await server.restart();
    const lines = parties.flatMap((party) => party.lines);
    await waitUntil('the players', () =>
      lines.every((line) => line.getSnapshot().status === 'online'),
    );
    await inTime('the players', Promise.all(parties.map((party) => party.present())));
    const senders = (await Promise.all(still.map((party) => sendersIn(origin, party)))).flat();
    for (const { code, lines } of still) {
      for (const { socket } of lines)
        socket.once('patch', () => faults.push(`changed: a view of ${code}`));
    }
    for (let lane = 0; lane < LANES; lane++) {
      lanes.push(new Lane({ origin, senders, scratch }, seededChance(seed * LANES + lane)));
    }

    let gamesBeside = 0;
    const playBeside = async (party: Party, round: number): Promise<void> => {
      if (party.status !== 'playing') await party.start();
      await party.play(round % 5 === 0 || round === rounds ? Infinity : 4);
      if (party.status === 'finished') gamesBeside++;
    };
    for (let round = 1; round <= rounds; round++) {
      const work = [...lanes.map(sendRound), ...beside.map((party) => playBeside(party, round))];
      await inTime(`round ${round}`, Promise.all(work)).catch((cause: unknown) => {
        throw new Error(`The server failed. It printed:\n${server.output.slice(-4000)}`, { cause });
      });
      await plan.afterRound?.(round * ROUND, still);
    }

    const peak = peakMegabytes(server.pid);
    for (const { socket } of lines) socket.off('patch');
    if ((await server.kill('SIGTERM')) !== 0)
      faults.push('crashed: the server did not stop cleanly');
    faults.push(
      ...(server.output.match(/^\{"level":[56]0.*/gm) ?? []).map((line) => `logged: ${line}`),
    );
    const after = await storedLogs(server.dataDir, databaseUrl);
    for (const code of new Set([...before.keys(), ...after.keys()])) {
      const free = [scratch, ...beside].some((party) => party.code === code);
      if (!free && !isDeepStrictEqual(before.get(code), after.get(code))) {
        faults.push(`changed: the log of ${code}`);
      }
    }
    faults.push(...(await fuzzReaders(seed, rounds * FILES_IN_A_ROUND)));
    return { sent, gamesBeside, peakMegabytes: peak, faults };
  } finally {
    for (const party of parties) party.close();
    await server.dispose();
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
