import type { FileCommand } from './registration';

/** Each loads its own code, so that it starts quickly. */
export const FILE_COMMANDS: readonly FileCommand[] = [
  {
    words: 'boards check',
    help: 'print the boards in a file, as an upload would read them; --encoding NAME overrules a guess',
    async load() {
      const { MOST_BYTES, readBoards } = await import('@parlour/dividend/files');
      return {
        mostBytes: MOST_BYTES,
        async run(bytes, { encoding }) {
          const read = await readBoards(bytes, { encoding });
          return 'problem' in read ? { problem: read.problem.message } : { answer: read };
        },
      };
    },
  },
  {
    words: 'solve',
    help: 'print the exact odds of a Clue position; --why adds the arguments',
    async load() {
      const { POSITION_BYTES, solveFile } = await import('@parlour/clue/position');
      const { ENGLISH, vocabularies } = await import('./clue-words');
      return {
        mostBytes: POSITION_BYTES,
        run: async (bytes, { why }) =>
          solveFile(bytes, { languages: await vocabularies(), why: why ? ENGLISH : undefined }),
      };
    },
  },
];
