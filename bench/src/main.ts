import { setFlagsFromString } from 'node:v8';
import { PostgresProcess } from '@parlour/testbed';
import { afterwards, cleanUpOnExit, leave } from './cleanup';
import { describeMachine, whyTooFewFiles } from './machine';
import { isFullSize, type Options, type ScenarioName } from './options';
import { verdict, type Findings } from './report';
import type { Bench } from './run';
import { crowd } from './scenarios/crowd';
import { longGame } from './scenarios/long-game';
import { moves } from './scenarios/moves';
import { phone } from './scenarios/phone';
import { spectators } from './scenarios/spectators';

const SCENARIOS: Record<ScenarioName, (bench: Bench) => Promise<Findings>> = {
  moves,
  'long-game': longGame,
  crowd,
  spectators,
  phone,
};

async function report(options: Options): Promise<void> {
  const starting = PostgresProcess.start();
  afterwards(async () => (await starting).dispose());
  const postgres = await starting;

  const runs = options.repeat === 1 ? 'One run each' : `Medians of ${options.repeat} runs`;
  console.log(`# Benchmark\n\n${await describeMachine(postgres.url)}`);
  console.log(`${runs}. In brackets, the ratio to the floor, or else to the row above.\n`);

  const verdicts: string[] = [];
  for (const name of options.scenarios) {
    console.error(`Measuring ${name}…`);
    const { title, blocks, targets, sizes } = await SCENARIOS[name]({ options, postgres });
    console.log(`## ${title}\n\n${blocks.join('\n\n')}\n`);
    const caveats = [
      isFullSize(options, sizes) ? '' : ' below full size',
      options.profile ? ' with the profiler on' : '',
    ];
    verdicts.push(...targets.map((target) => verdict(target, caveats.join(''))));
  }
  console.log(`## Targets\n\n${verdicts.join('\n')}`);
}

/** Prints the report to stdout and progress to stderr, and exits. A missed target is no failure. */
export async function runBench(options: Options): Promise<void> {
  // The generator's own full collections would count as the server's latency, so it makes few.
  setFlagsFromString('--heap-growing-percent=400');
  cleanUpOnExit();
  const refusal = whyTooFewFiles(options);
  if (refusal) return leave(1, refusal);
  await report(options).then(
    () => leave(0),
    (error: unknown) => leave(1, error),
  );
}
