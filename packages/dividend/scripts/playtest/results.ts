import { stringify } from 'csv-stringify/sync';
import type { Board } from '../../src/boards';
import { CHANNEL_IDS, CHANNELS } from '../../src/channels';
import type { Question } from './questions';
import { cluesFor, type Clues } from './sheets';
import {
  bestPurchase,
  SHOWINGS,
  worthOfPurchases,
  type Guess,
  type Showing,
  type Trial,
} from './worth';

export interface PlayedBoard {
  readonly board: Board;
  readonly trials: readonly Trial[];
}

export function playedBoard(board: Board, answers: readonly [Question, Guess][]): PlayedBoard {
  const own = answers.filter(([question]) => question.board.id === board.id);
  const trials = board.objects.map((target): Trial => {
    const from = (showing: Showing): Guess => {
      const answer = own.find(([asked]) => asked.target === target && asked.showing === showing);
      if (!answer) throw new RangeError(`Nobody was asked about “${target}”.`);
      return answer[1];
    };
    return {
      target,
      guesses: { where: from('where'), look: from('look'), do: from('do'), both: from('both') },
    };
  });
  return { board, trials };
}

/** A row for each board. */
export function boardsCsv(played: readonly PlayedBoard[]): string {
  const worths = CHANNEL_IDS.map((channel) => `points less coins: ${CHANNELS[channel].name} first`);
  const rows = played.map(({ board, trials }) => {
    const worth = worthOfPurchases(trials);
    const figures = CHANNEL_IDS.map((channel) => worth[channel].toFixed(2));
    return [board.id, board.objects.join('; '), ...figures, CHANNELS[bestPurchase(worth)].name];
  });
  return stringify([['board', 'objects', ...worths, 'best (model-labelled)'], ...rows]);
}

/** A row for each target, from which a board's figures can be worked out again. */
export function cluesCsv(played: readonly PlayedBoard[], clues: Clues): string {
  const header = [
    ...['board', 'target'],
    ...CHANNEL_IDS.map((channel) => `${channel} (model-made)`),
    ...SHOWINGS.flatMap((showing) => [
      `guess from ${showing} (model-labelled)`,
      `${showing}: sure`,
    ]),
  ];
  const rows = played.flatMap(({ board, trials }) =>
    trials.map(({ target, guesses }) => [
      ...[board.id, target],
      ...CHANNEL_IDS.map((channel) => cluesFor(target, clues)[channel]),
      ...SHOWINGS.flatMap((each) => [guesses[each].object, guesses[each].sure ? 'yes' : 'no']),
    ]),
  );
  return stringify([header, ...rows]);
}

export function summary(played: readonly PlayedBoard[]): string {
  const bests = played.map(({ trials }) => bestPurchase(worthOfPurchases(trials)));
  const trials = played.flatMap((each) => each.trials);
  const lines = CHANNEL_IDS.map((channel) => {
    const best = bests.filter((each) => each === channel).length;
    const right = trials.filter(({ target, guesses }) => guesses[channel].object === target).length;
    return `${CHANNELS[channel].name}: best on ${best} of ${bests.length} boards, right alone on ${right} of ${trials.length} targets`;
  });
  return lines.join('\n');
}
