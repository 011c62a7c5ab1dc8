import type { FileCommand } from './registration';

/** Each loads its own code, so that it starts quickly. */
export const FILE_COMMANDS: readonly FileCommand[] = [
  {
    words: 'boards check',
    help: 'print the boards in a file, as an upload would read them',
    async load() {
      const { MOST_BYTES, readBoards } = await import('@parlour/dividend/files');
      return {
        mostBytes: MOST_BYTES,
        async run(bytes) {
          const read = await readBoards(bytes);
          return 'problem' in read ? { problem: read.problem.message } : { answer: read };
        },
      };
    },
  },
  {
    words: 'solve',
    help: 'print the exact odds of a Clue position',
    async load() {
      const { POSITION_BYTES, solveFile } = await import('@parlour/clue/position');
      return { mostBytes: POSITION_BYTES, run: (bytes) => Promise.resolve(solveFile(bytes)) };
    },
  },
];
