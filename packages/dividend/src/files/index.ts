export { ledgerCsv } from './ledger-csv';
export type { BoardsProblem } from './problem';
export { MOST_BOARDS, MOST_BYTES, readBoards, type BoardsRead } from './read-boards';
