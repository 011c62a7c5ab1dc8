import { parseArgs } from 'node:util';

export const SCENARIOS = ['moves', 'long-game', 'crowd', 'spectators', 'phone'] as const;
export const CONTENDERS = [
  'floor',
  'parlour',
  'parlour-embedded',
  'colyseus',
  'bgio',
  'bgio-postgres',
] as const;

export type ScenarioName = (typeof SCENARIOS)[number];
export type ContenderName = (typeof CONTENDERS)[number];

const SIZES = {
  repeat: { usual: 1, most: 25, about: 'runs of each, interleaved; medians are reported' },
  rooms: { usual: 50, most: 500, about: 'moves, long-game: rooms that play at once' },
  moves: { usual: 150, most: 2000, about: 'moves, spectators: measured moves in each room' },
  'warm-up': { usual: 300, most: 2000, about: 'moves in each of the rooms that warm a server' },
  length: { usual: 600, most: 5000, about: 'long-game: moves in the game' },
  crowd: { usual: 2000, most: 10_000, about: 'crowd: rooms; a tenth of them are measured first' },
  'head-start': { usual: 10, most: 600, about: 'crowd: moves made beforehand in a mean room' },
  seconds: { usual: 60, most: 600, about: 'crowd: length of each measured window' },
  spectators: { usual: 1000, most: 1000, about: 'spectators: how many watch' },
} as const;

export type Size = keyof typeof SIZES;

export interface Options extends Readonly<Record<Size, number>> {
  readonly scenarios: readonly ScenarioName[];
  readonly contenders: readonly ContenderName[];
  readonly profile: boolean;
  readonly restart: boolean;
  readonly typecheck: boolean;
}

const flagLine = (flag: string, about: string): string => `  --${flag.padEnd(17)}${about}`;
const HELP = [
  'Usage: npm run bench -- [flags]',
  flagLine('scenarios A,B', SCENARIOS.join(', ')),
  flagLine('contenders A,B', CONTENDERS.join(', ')),
  ...Object.entries(SIZES).map(([name, { usual, about }]) =>
    flagLine(`${name} N`, `${about} (${usual})`),
  ),
  flagLine('no-restart', 'crowd: leave out the restart'),
  flagLine('profile', "write CPU profiles of Parlour's measured windows to bench/profiles"),
  flagLine('typecheck', "check the benchmark's types, and run nothing"),
].join('\n');

function chosen<Name extends string>(text: unknown, known: readonly Name[]): readonly Name[] {
  if (typeof text !== 'string') return known;
  const names = text.split(',');
  const unknown = names.find((name) => !known.some((other) => other === name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${known.join(', ')}.`);
  return known.filter((name) => names.includes(name));
}

function sizeOf(name: Size, text: unknown): number {
  const { usual, most } = SIZES[name];
  const size = Number(text ?? usual);
  if (Number.isInteger(size) && size >= 1 && size <= most) return size;
  throw new Error(`--${name} takes a whole number from 1 to ${most}.`);
}

function parse(args: string[]): Options | null {
  const sizes = Object.keys(SIZES) as Size[];
  const values: Record<string, unknown> = parseArgs({
    args,
    options: Object.fromEntries([
      ...['scenarios', 'contenders', ...sizes].map((name) => [name, { type: 'string' }]),
      ...['profile', 'no-restart', 'typecheck', 'help'].map((name) => [name, { type: 'boolean' }]),
    ]),
  }).values;
  if (values.help) return null;
  const entries = sizes.map((name) => [name, sizeOf(name, values[name])]);
  return {
    ...(Object.fromEntries(entries) as Record<Size, number>),
    scenarios: chosen(values.scenarios, SCENARIOS),
    contenders: chosen(values.contenders, CONTENDERS),
    profile: values.profile === true,
    restart: values['no-restart'] !== true,
    typecheck: values.typecheck === true,
  };
}

/** Exits after `--help` or a mistake. */
export function readOptions(args: string[]): Options {
  try {
    const options = parse(args);
    if (options) return options;
    console.log(HELP);
    process.exit(0);
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${HELP}`);
    process.exit(2);
  }
}

/** Whether these sizes are at least the ones that the targets are set for. */
export function isFullSize(options: Options, sizes: readonly Size[]): boolean {
  return sizes.every((name) => options[name] >= SIZES[name].usual);
}
