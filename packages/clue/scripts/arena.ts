import { parseArgs } from 'node:util';
import { SingleBar } from 'cli-progress';
import { think } from '../src/bots';
import { clueRules } from '../src/game';
import { ANSWERS, BOT_LEVELS, MOVEMENTS, SHOWINGS } from '../src/views';
import { hold, interval } from './contest';
import { STRANGERS } from './strangers';
import type { Contestant } from './simulation';

const SEATS = clueRules.seats;
const KINDS = [...BOT_LEVELS, ...STRANGERS.keys()];
const USAGE = `Usage: npm run arena -- [options] [CHALLENGER:FIELD ...]

Plays seeded games of one bot against a table of another kind, and prints its win rate.
Kinds: ${KINDS.join(', ')}.
With no pairing: master:novice master:sleuth sleuth:novice.

  --games N      games for each pairing (2000)
  --seats N      ${SEATS.least} to ${SEATS.most} (4)
  --seed N       the first game's seed (1)
  --movement M   ${MOVEMENTS.join(', ')}
  --showing S    ${SHOWINGS.join(' or ')}
  --answers A    ${ANSWERS.join(' or ')}`;

function oneOf<Word extends string>(what: string, text: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === text);
  if (!word) throw new TypeError(`${what} must be one of ${words.join(', ')}, not "${text}".`);
  return word;
}

function wholeNumber(what: string, text: string, least: number, most: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new TypeError(`${what} must be a whole number from ${least} to ${most}, not "${text}".`);
}

function contestant(kind = ''): Contestant {
  return { level: oneOf('A bot', kind, KINDS), think: STRANGERS.get(kind) ?? think };
}

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '2000' },
      seats: { type: 'string', default: '4' },
      seed: { type: 'string', default: '1' },
      movement: { type: 'string', default: 'exact' },
      showing: { type: 'string', default: 'choose' },
      answers: { type: 'string', default: 'first' },
      help: { type: 'boolean', default: false },
    },
  });
  const named =
    positionals.length > 0 ? positionals : ['master:novice', 'master:sleuth', 'sleuth:novice'];
  return {
    help: values.help,
    games: wholeNumber('--games', values.games, 1, 1e7),
    seats: wholeNumber('--seats', values.seats, SEATS.least, SEATS.most),
    firstSeed: wholeNumber('--seed', values.seed, 0, 2e9),
    settings: {
      movement: oneOf('--movement', values.movement, MOVEMENTS),
      showing: oneOf('--showing', values.showing, SHOWINGS),
      answers: oneOf('--answers', values.answers, ANSWERS),
    },
    pairings: named
      .map((pairing) => pairing.split(':'))
      .map(([one, others]) => ({ challenger: contestant(one), rival: contestant(others) })),
  };
}

function run({
  games,
  seats,
  firstSeed,
  settings,
  pairings,
}: ReturnType<typeof readOptions>): void {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  console.log(`${games} games each from seed ${firstSeed}. A fair share is ${percent(1 / seats)}.`);
  for (const { challenger, rival } of pairings) {
    const title = `${challenger.level} against ${seats - 1} × ${rival.level}`;
    const format = `${title} {bar} {value}/{total}, {eta}s left`;
    const bar = new SingleBar({ format, clearOnComplete: true, barsize: 24 });
    const field = Array.from({ length: seats - 1 }, () => rival);
    bar.start(games, 0);
    const outcome = hold({
      challenger,
      field,
      games,
      firstSeed,
      settings,
      onGame: () => bar.increment(),
    });
    bar.stop();
    console.log(
      `${title}: wins ${percent(outcome.wins / games)}` +
        ` (95% interval ${interval(outcome).map(percent).join(' to ')}),` +
        ` accuses wrongly in ${percent(outcome.wrongAccusations / games)};` +
        ` a game takes ${outcome.meanTurns.toFixed(0)} turns, at most ${outcome.mostTurns}`,
    );
  }
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
  process.exit(2);
}
if (options.help) console.log(USAGE);
else run(options);
