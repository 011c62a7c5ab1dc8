import assert from 'node:assert/strict';
import { LINE_UP } from '../contenders';
import { closedLoop, inLanes } from '../load';
import { figureTable, show, type Findings } from '../report';
import { compare, Run, type Bench } from '../run';
import { TURN_PATH } from '../tables/parlour';

const COUNTED_MOVES = 20;

export async function spectators(bench: Bench): Promise<Findings> {
  const { spectators: count, moves } = bench.options;
  const results = await compare(bench, ['parlour'], async (name) => {
    const run = await Run.start(bench, LINE_UP[name]);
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
    const window = await run.measure('spectators', tables, () => closedLoop(tables, moves));
    return { ...window, unwatched, watched };
  });

  const result = results.get('parlour');
  return {
    title: `Spectators: one room, ${show(count)} watching, ${moves} moves`,
    blocks: [...results].flatMap(([name, figures]) => [
      figureTable(['cpu', 'payload', 'p50', 'p99'], [{ title: LINE_UP[name].title, figures }]),
      `Encodings of a move's patch: ${show(figures.unwatched)} for the six players alone, and ` +
        `${show(figures.watched)} with the spectators too.`,
    ]),
    targets: [
      {
        what: `encodings of a public patch for ${show(count)} spectators`,
        figure: result?.watched ?? NaN,
        most: 1,
      },
    ],
    sizes: ['spectators'],
  };
}
