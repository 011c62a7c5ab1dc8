// Run as a process of its own, under the memory cap: readers.ts SEED FILES. It prints a line a fault.
import { solveFile } from '@parlour/clue/position';
import { readBoards } from '@parlour/dividend/files';
import { seededChance } from '@parlour/engine';
import { harmedBoards, harmedPosition } from './bad-files';
import { HOSTILE_FILES } from './hostile-files';
import { quote } from './lane';

async function boardsAreSound(bytes: Uint8Array): Promise<boolean> {
  const read = await readBoards(bytes);
  if ('problem' in read) return read.problem.message !== '';
  const isText = (name: string): boolean => /^[^\p{Cc}\p{Cs}]+$/u.test(name);
  return read.boards.every(({ objects }) => new Set(objects).size === 6 && objects.every(isText));
}

function oddsAreSound(bytes: Uint8Array): boolean {
  const read = solveFile(bytes);
  return 'problem' in read ? read.problem !== '' : Number(read.answer.deals) > 0;
}

/** In processor time, which other programs disturb little. The server gives up on a file after 5 s. */
const SLOW_SECONDS = 3;

async function judge(name: string, read: () => Promise<boolean> | boolean): Promise<void> {
  const before = process.cpuUsage();
  try {
    if (!(await read())) console.log(`an unsound answer for ${name}`);
  } catch (error) {
    console.log(`${quote(String(error))} for ${name}`);
  }
  const seconds = process.cpuUsage(before).user / 1e6;
  if (seconds > SLOW_SECONDS) console.log(`a slow answer, ${seconds.toFixed(1)} s, for ${name}`);
}

const [seed = 0, files = 0] = process.argv.slice(2).map(Number);
const chance = seededChance(seed);
for (let file = 0; file < files; file++) {
  const [harm, isSound] =
    file % 2 === 0 ? [harmedBoards, boardsAreSound] : [harmedPosition, oddsAreSound];
  const bytes = harm(chance);
  await judge(quote(bytes), () => isSound(bytes));
}
// A short run has only some of these, as each may take a second.
for (const [name, make] of HOSTILE_FILES.slice(0, files / 50)) {
  const bytes = make(1);
  await judge(name, () => boardsAreSound(bytes));
}
