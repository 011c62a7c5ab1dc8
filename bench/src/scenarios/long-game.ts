import { LINE_UP } from '../contenders';
import { mean, ratio } from '../figures';
import { closedLoop } from '../load';
import { figureTable, type Findings } from '../report';
import { compare, Run, type Bench, type Window } from '../run';

const SLICES = 4;

function average(windows: readonly Window[]): Pick<Window, 'cpu' | 'payload' | 'postgresCpu'> {
  const of = (name: keyof Window): number => mean(windows.map((window) => window[name]));
  return { cpu: of('cpu'), payload: of('payload'), postgresCpu: of('postgresCpu') };
}

export async function longGame(bench: Bench): Promise<Findings> {
  const { rooms, length } = bench.options;
  const slice = Math.ceil(length / 6 / SLICES);
  const span = slice * SLICES;
  const leadUp = Math.max(1, length - span);

  const results = await compare(bench, ['parlour'], async (name) => {
    const run = await Run.start(bench, LINE_UP[name]);
    const old = await run.open(rooms);
    const { payload } = await run.measure(null, old, () => closedLoop(old, leadUp));
    const young = await run.open(rooms);

    // Young and old games take turns on one warm server, in the order ABBA, which cancels drift.
    const early: Window[] = [];
    const late: Window[] = [];
    for (let turn = 0; turn < SLICES; turn++) {
      for (const tables of turn % 2 === 0 ? [young, old] : [old, young]) {
        const age = tables === old ? 'late' : 'early';
        const profile = turn === SLICES - 1 ? `long-game-${age}` : null;
        const window = await run.measure(profile, tables, () => closedLoop(tables, slice));
        (tables === old ? late : early).push(window);
      }
    }
    const bytes = (payload * leadUp + average(late).payload * span) / (leadUp + span);
    return { early: average(early), late: average(late), bytes };
  });

  const result = results.get('parlour');
  const rows = [...results.values()].flatMap(({ early, late }) => [
    { title: `moves 1 to ${span}`, figures: early },
    { title: `moves ${leadUp + 1} to ${leadUp + span}`, figures: late, base: early },
  ]);
  return {
    title: `Long game: Parlour on PostgreSQL, ${rooms} rooms, ${length} moves`,
    blocks: [figureTable(['cpu', 'payload', 'postgresCpu'], rows)],
    targets: [
      {
        what: 'CPU a move at the end of a long game, over that near its start',
        figure: ratio(result?.late.cpu, result?.early.cpu),
        most: 1.25,
      },
      { what: 'bytes a viewer a move, over a long game', figure: result?.bytes ?? NaN, most: 350 },
    ],
    sizes: ['rooms', 'length'],
  };
}
