// How time and memory grow when an input is ten times its usual size. Ten is in step with it.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { clue } from '@parlour/clue';
import { solveFile } from '@parlour/clue/position';
import { dividend } from '@parlour/dividend';
import { readBoards } from '@parlour/dividend/files';
import { boardsCsv, position, workbookParts, zip } from '../files';
import { LoggedGame, replayLog } from './logs';

type Work = () => unknown;

const SAMPLES = 7;
const RUNS_AT_USUAL_SIZE = 50;

function reading(read: (bytes: Uint8Array) => object, bytes: Uint8Array): Work {
  return async () => {
    const outcome = await read(bytes);
    if ('problem' in outcome) throw new Error(JSON.stringify(outcome.problem));
  };
}

function loading({ log }: LoggedGame): Work {
  return () => replayLog(log);
}

const CASES: readonly (readonly [name: string, usual: number, prepare: (size: number) => Work])[] =
  [
    ['boards in CSV', 50, (size) => reading(readBoards, Buffer.from(boardsCsv(size)))],
    ['boards in xlsx', 50, (size) => reading(readBoards, zip(workbookParts(size)))],
    [
      'suggestions in a position',
      15,
      (size) => reading(solveFile, Buffer.from(JSON.stringify(position(size)))),
    ],
    ['Clue moves replayed', 200, (size) => loading(new LoggedGame(clue).play(size))],
    ['chat lines said', 200, (size) => () => new LoggedGame(clue).talk('say', size)],
    ['notes written', 20, (size) => () => new LoggedGame(dividend).talk('note', size)],
  ];

/** Processor time, which other programs disturb little, and all that was allocated on the heap. */
async function costOf(work: Work, runs: number): Promise<{ micros: number; bytes: number }> {
  const collections = new GCProfiler();
  collections.start();
  const [heap, cpu] = [getHeapStatistics().used_heap_size, process.cpuUsage()];
  for (let run = 0; run < runs; run++) await work();
  const { user, system } = process.cpuUsage(cpu);
  let bytes = getHeapStatistics().used_heap_size - heap;
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return { micros: (user + system) / runs, bytes: bytes / runs };
}

const rows = [];
for (const [input, usual, prepare] of CASES) {
  const [small, large] = [prepare(usual), prepare(usual * 10)];
  const smalls = [];
  const larges = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    smalls.push(await costOf(small, RUNS_AT_USUAL_SIZE));
    larges.push(await costOf(large, RUNS_AT_USUAL_SIZE / 10));
  }
  const [micros, largeMicros] = [smalls, larges].map((costs) =>
    Math.min(...costs.map((cost) => cost.micros)),
  );
  const [bytes, largeBytes] = [smalls, larges].map((costs) =>
    Math.min(...costs.map((cost) => cost.bytes)),
  );
  const ratio = (one = NaN, other = NaN): number => Number((one / other).toFixed(1));
  rows.push({
    input,
    usual,
    'ms at ten times': ratio(largeMicros, 1000),
    'time ×': ratio(largeMicros, micros),
    'allocated ×': ratio(largeBytes, bytes),
  });
}
console.table(rows);
