import { LINE_UP } from '../contenders';
import { ratios } from '../figures';
import { closedLoop } from '../load';
import { figureTable, type Findings } from '../report';
import { measure, Run, type Bench } from '../run';
import type { Table } from '../tables/table';
import { pool, takeTurns, type Entrant, type Tally } from '../turns';

const WINDOWS = 4;

export async function longGame(bench: Bench): Promise<Findings> {
  const { rooms, length, repeat } = bench.options;
  const slice = Math.ceil(length / 6 / WINDOWS);
  const span = slice * WINDOWS;
  const leadUp = Math.max(1, length - span);

  // The first lead-up warms the server.
  const run = await Run.start(bench, LINE_UP.parlour);
  const leadUps: Tally[] = [];
  const gamesAfter = (moves: number): Entrant => {
    let tables: Table[] = [];
    const play = (count: number): Promise<Tally> =>
      measure([run], tables, () => closedLoop(tables, count));
    return {
      async prepare() {
        tables = await run.open(rooms);
        if (moves > 0) leadUps.push(await play(moves));
      },
      window: () => play(slice),
    };
  };
  const ages = new Map([0, leadUp].map((moves) => [moves, gamesAfter(moves)]));
  const [young = [], old = []] = (await takeTurns(ages, repeat, WINDOWS)).values();

  const [early, late] = [young.map(pool), old.map(pool)];
  const rows = [
    { title: `Moves 1 to ${span}`, runs: early },
    { title: `Moves ${leadUp + 1} to ${leadUp + span}`, runs: late, base: early },
  ];
  return {
    title: `Long game: Parlour on PostgreSQL, ${rooms} rooms, ${length} moves`,
    blocks: [figureTable(['cpu', 'payload', 'postgresCpu'], rows, ['cpu'])],
    targets: [
      {
        what: 'CPU a move at the end of a long game, over that near its start',
        figures: ratios(late, early, 'cpu'),
        most: 1.25,
      },
      {
        what: 'Bytes a viewer a move, over a long game',
        figures: leadUps.map((first, index) => pool([first, ...(old[index] ?? [])]).payload),
        most: 350,
      },
    ],
    sizes: ['rooms', 'length'],
  };
}
