import { LINE_UP } from '../contenders';
import { ratio } from '../figures';
import { closedLoop } from '../load';
import { CONTENDERS } from '../options';
import { figureTable, type Findings } from '../report';
import { compare, memoryARoom, Run, type Bench } from '../run';
import type { Table } from '../tables/table';

export async function moves(bench: Bench): Promise<Findings> {
  const { rooms, moves: each } = bench.options;
  const results = await compare(bench, CONTENDERS, async (name) => {
    const run = await Run.start<Table>(bench, LINE_UP[name]);
    await run.warmUp();
    const before = await run.server.ask('memory');
    const tables = await run.open(rooms);
    const window = await run.measure('moves', tables, () => closedLoop(tables, each));
    return { ...window, ...memoryARoom(before, await run.server.ask('memory'), rooms) };
  });

  const base = results.get('floor');
  const rows = [...results].map(([name, figures]) => ({
    title: LINE_UP[name].title,
    figures,
    base,
  }));
  const cpu = results.get('parlour')?.cpu;
  return {
    title: `Moves: ${rooms} rooms in a closed loop, ${each} moves in each`,
    blocks: [
      figureTable(['cpu', 'payload', 'wire', 'p50', 'p99', 'heap', 'rss'], rows),
      figureTable(['perSecond', 'postgresCpu', 'generatorCpu'], rows),
    ],
    targets: [
      { what: "CPU a move, over the floor's", figure: ratio(cpu, base?.cpu), most: 2 },
      {
        what: "CPU a move, over boardgame.io's on PostgreSQL",
        figure: ratio(cpu, results.get('bgio-postgres')?.cpu),
        most: 0.1,
      },
    ],
    sizes: ['rooms', 'moves', 'warm-up'],
  };
}
