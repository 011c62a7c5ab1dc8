import { randomInt } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { seededChance, shuffle } from '@parlour/engine';
import { PACKS, type Board, type Pack } from '../../src/boards';
import { boardsOf } from '../../src/packs';
import { shareOutQuestions, type Question } from './questions';
import { boardsCsv, cluesCsv, playedBoard, summary } from './results';
import {
  faultyClues,
  guesserSheet,
  readClues,
  readGuesses,
  writerSheet,
  type Clues,
} from './sheets';

const USAGE = `Usage: npx tsx packages/dividend/scripts/playtest/main.ts STEP FOLDER

  write FOLDER PACK...   makes writer-N/sheet.txt, for English packs among ${PACKS.join(', ')}
  guess FOLDER           makes guesser-N/sheet.txt from the writers' answers.txt
  score FOLDER           makes PACK.csv and PACK-clues.csv from the guessers' answers.txt`;

const WRITERS = [1, 2, 3];

/** Kept in the folder, so that a playtest can be scored after its pack has changed. */
interface Plan {
  readonly seed: number;
  readonly packs: readonly { readonly pack: Pack; readonly boards: readonly Board[] }[];
}

function save(path: string, text: string, flag: 'w' | 'wx' = 'w'): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag });
}

function planIn(folder: string): Plan {
  return JSON.parse(readFileSync(join(folder, 'plan.json'), 'utf8')) as Plan;
}

function answersOf(folder: string, player: string): string {
  return readFileSync(join(folder, player, 'answers.txt'), 'utf8');
}

function cluesIn(folder: string): Clues {
  const clues = readClues(WRITERS.map((each) => answersOf(folder, `writer-${each}`)).join('\n'));
  const faulty = faultyClues(clues);
  if (faulty.length > 0) throw new Error(`These must be rewritten:\n${faulty.join('\n')}`);
  return clues;
}

function questionsOf({ packs, seed }: Plan): Question[][] {
  const boards = packs.flatMap((each) => each.boards);
  return shareOutQuestions(boards, seed);
}

function prepareWriters(folder: string, packs: readonly Pack[]): void {
  const plan: Plan = {
    seed: randomInt(2 ** 31),
    packs: packs.map((pack) => ({ pack, boards: boardsOf(pack, 'en') })),
  };
  // A second plan would cut the answers already in the folder loose from their questions.
  save(join(folder, 'plan.json'), JSON.stringify(plan), 'wx');
  const objects = plan.packs.flatMap(({ boards }) => boards.flatMap((board) => board.objects));
  const shuffled = shuffle(seededChance(plan.seed), [...new Set(objects)]);
  for (const writer of WRITERS) {
    const share = shuffled.filter((_, index) => index % WRITERS.length === writer - 1);
    save(join(folder, `writer-${writer}`, 'sheet.txt'), writerSheet(share));
  }
}

function prepareGuessers(folder: string): void {
  const clues = cluesIn(folder);
  questionsOf(planIn(folder)).forEach((questions, index) => {
    save(join(folder, `guesser-${index + 1}`, 'sheet.txt'), guesserSheet(questions, clues));
  });
}

function score(folder: string): void {
  const plan = planIn(folder);
  const answers = questionsOf(plan).flatMap((questions, index) => {
    const guesser = `guesser-${index + 1}`;
    try {
      return readGuesses(answersOf(folder, guesser), questions);
    } catch (cause) {
      throw new Error(`The answers of ${guesser} cannot be read.`, { cause });
    }
  });
  for (const { pack, boards } of plan.packs) {
    const played = boards.map((board) => playedBoard(board, answers));
    save(join(folder, `${pack}.csv`), boardsCsv(played));
    save(join(folder, `${pack}-clues.csv`), cluesCsv(played, cluesIn(folder)));
    console.log(`${pack}\n${summary(played)}\n`);
  }
}

const [step, folder, ...names] = process.argv.slice(2);
const packs = PACKS.filter((pack) => names.includes(pack));
if (folder && step === 'write' && packs.length > 0 && packs.length === names.length) {
  prepareWriters(folder, packs);
} else if (folder && step === 'guess') {
  prepareGuessers(folder);
} else if (folder && step === 'score') {
  score(folder);
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
