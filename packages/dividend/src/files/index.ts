export { ledgerCsv } from './ledger-csv';
export type { BoardsProblem } from './problem';
export { MOST_BOARDS, MOST_BYTES, readBoards } from './read-boards';
