// Climbs the master's win rate: npx tsx packages/clue/scripts/tune.ts [ROUNDS] [PAIRS] [SEED]
// Each pair plays one deal twice, with every number nudged one way and then the other.
import { seededChance } from '@parlour/engine';
import { think } from '../src/bots';
import { masterWith } from '../src/bots/master';
import { TUNING, type Tuning } from '../src/bots/tuning';
import { play, type Contestant } from './simulation';
import { STRANGERS, thinking } from './strangers';

/** The arena's seeds start at 1, so it never measures on a game that was tuned on. */
const FIRST_SEED = 1_000_000;
/** A number moves by one whole nudge for this many more wins on one side than on the other. */
const WINS_PER_NUDGE = 60;
const FIELDS = ['sleuth', 'sleuth', 'sleuth', 'bluffer', 'bluffer', 'reckoner', 'novice'];

const NUDGES: Readonly<Record<keyof Tuning, { by: number; least: number; most?: number }>> = {
  namesOwnCardFactor: { by: 0.12, least: 0.03 },
  namesOwnCardRisePerTry: { by: 0.06, least: 0 },
  namesShownCardFactor: { by: 0.2, least: 0.15 },
  namesEnvelopeCardRisePerTry: { by: 0.08, least: 0 },
  roomHunchStrength: { by: 0.35, least: 0 },
  roomNewsWeight: { by: 0.5, least: 0.1 },
  slowestKindBias: { by: 0.3, least: 0 },
  handNewsWeight: { by: 0.1, least: 0 },
  showsSameCardFactor: { by: 2, least: 1 },
  envelopeCardWorth: { by: 0.2, least: -1 },
  summonsWorth: { by: 0.15, least: -1 },
  summonsToTriedRoomWorth: { by: 0.15, least: -1 },
  summonsToPassageWorth: { by: 0.15, least: -1 },
  summonsToCrimeRoomWorth: { by: 0.15, least: -1 },
  worthKeptPerTurn: { by: 0.12, least: 0.2, most: 0.95 },
  laterRoomsWeight: { by: 0.25, least: 0.05, most: 1.2 },
  winChanceIfNoRivalWins: { by: 0.1, least: 0.3, most: 1 },
  rivalWinChance: { by: 0.04, least: 0, most: 0.4 },
  attentiveRivalExtraChance: { by: 0.08, least: 0, most: 0.5 },
  unansweredRivalExtraChance: { by: 0.1, least: 0, most: 0.9 },
};
const NAMES = Object.keys(NUDGES) as (keyof Tuning)[];

function nudged(tuning: Tuning, amounts: readonly number[]): Tuning {
  const next = { ...tuning };
  NAMES.forEach((name, index) => {
    const { by, least, most = Infinity } = NUDGES[name];
    next[name] = Math.min(Math.max(tuning[name] + by * (amounts[index] ?? 0), least), most);
  });
  return next;
}

function wins(tuning: Tuning, seed: number): number {
  const level = FIELDS[seed % FIELDS.length] ?? '';
  const rival: Contestant = { level, think: STRANGERS.get(level) ?? think };
  const master = { level: 'master', think: thinking(masterWith(tuning)) };
  const contestants = [rival, rival, rival].toSpliced(seed % 4, 0, master);
  return play({ contestants, seed }).winner === `s${seed % 4}` ? 1 : 0;
}

const [rounds = 20, pairs = 500, offset = 0] = process.argv.slice(2).map(Number);
const chance = seededChance(offset);
let tuning: Tuning = TUNING;
for (let round = 0; round < rounds; round++) {
  let slopes = NAMES.map(() => 0);
  let won = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const seed = FIRST_SEED + offset + round * pairs + pair;
    const signs = NAMES.map(() => chance.below(2) * 2 - 1);
    const up = wins(nudged(tuning, signs), seed);
    const down = wins(
      nudged(
        tuning,
        signs.map((sign) => -sign),
      ),
      seed,
    );
    slopes = slopes.map((slope, index) => slope + (up - down) * (signs[index] ?? 0));
    won += up + down;
  }
  tuning = nudged(
    tuning,
    slopes.map((slope) => slope / WINS_PER_NUDGE),
  );
  const rounded = NAMES.map((name) => `${name}: ${tuning[name].toFixed(2)}`);
  console.log(`${((50 * won) / pairs).toFixed(1)}% { ${rounded.join(', ')} }`);
}
