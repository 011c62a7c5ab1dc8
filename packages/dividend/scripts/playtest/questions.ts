import { seededChance, shuffle } from '@parlour/engine';
import { OBJECTS_ON_A_BOARD, type Board } from '../../src/boards';
import { SHOWINGS, type Showing } from './worth';

export interface Question {
  readonly board: Board;
  readonly target: string;
  readonly showing: Showing;
}

/**
 * The questions of each of six guessers, who between them meet every target in every showing. One
 * guesser meets a board once in each showing, and those targets are drawn independently, so no
 * answer follows from another by elimination.
 */
export function shareOutQuestions(boards: readonly Board[], seed: number): Question[][] {
  const chance = seededChance(seed);
  const sheets = Array.from({ length: OBJECTS_ON_A_BOARD }, (): Question[] => []);
  for (const board of boards) {
    for (const showing of SHOWINGS) {
      shuffle(chance, board.objects).forEach((target, guesser) => {
        sheets[guesser]?.push({ board, target, showing });
      });
    }
  }
  return sheets.map((questions) => shuffle(chance, questions));
}
