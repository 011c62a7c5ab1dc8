import assert from 'node:assert/strict';
import { LINE_UP } from '../contenders';
import { closedLoop, inLanes } from '../load';
import { figureTable, show, type Findings } from '../report';
import { measure, Run, type Bench } from '../run';
import { TURN_PATH } from '../tables/parlour';
import { pool, type Result } from '../turns';

const COUNTED_MOVES = 20;

export async function spectators(bench: Bench): Promise<Findings> {
  const { spectators: count, moves, repeat } = bench.options;
  const run = await Run.start(bench, LINE_UP.parlour);
  await run.warmUp();
  const tables = await run.open(1);

  // Counting slows the server, so it has moves of its own.
  async function encodingsAMove(): Promise<number> {
    await run.server.ask('startCounting', TURN_PATH);
    await closedLoop(tables, COUNTED_MOVES);
    return (await run.server.ask('stopCounting')) / COUNTED_MOVES;
  }

  const unwatched = await encodingsAMove();
  assert(unwatched > 0, 'The probe sees no patch being encoded: it needs to look elsewhere.');
  const audience = tables.flatMap((table) => Array.from({ length: count }, () => table));
  await inLanes(audience, 50, (table) => table.connect());
  const watched = await encodingsAMove();
  const runs: Result[] = [];
  while (runs.length < repeat) {
    runs.push(pool([await measure([run], tables, () => closedLoop(tables, moves))]));
  }

  return {
    title: `Spectators: one room, ${show(count)} watching, ${moves} moves`,
    blocks: [
      figureTable(['cpu', 'payload', 'p50', 'p99'], [{ title: LINE_UP.parlour.title, runs }]),
      `Encodings of a move's patch: ${show(unwatched)} for the six players alone, and ` +
        `${show(watched)} with the spectators too.`,
    ],
    targets: [
      {
        what: `Encodings of a public patch for ${show(count)} spectators`,
        figures: [watched],
        most: 1,
      },
    ],
    sizes: ['spectators'],
  };
}
