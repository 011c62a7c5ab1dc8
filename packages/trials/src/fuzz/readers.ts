// Run as a process of its own, under the memory cap: readers.ts SEED FILES. It prints a line a fault.
import { solveFile } from '@parlour/clue/position';
import { readBoards } from '@parlour/dividend/files';
import { seededChance } from '@parlour/engine';
import { harmedBoards, harmedPosition } from './bad-files';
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

const [seed = 0, files = 0] = process.argv.slice(2).map(Number);
const chance = seededChance(seed);
for (let file = 0; file < files; file++) {
  const [harm, isSound] =
    file % 2 === 0 ? [harmedBoards, boardsAreSound] : [harmedPosition, oddsAreSound];
  const bytes = harm(chance);
  try {
    if (!(await isSound(bytes))) console.log(`an unsound answer for ${quote(bytes)}`);
  } catch (error) {
    console.log(`${quote(String(error))} for ${quote(bytes)}`);
  }
}
