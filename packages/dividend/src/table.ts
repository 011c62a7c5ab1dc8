// What a screen needs to draw the table: no zod, no dictionary and no clue check.
export { BUILT_IN_BOARDS, OBJECTS_ON_A_BOARD, type Board } from './boards';
export {
  ALLOWANCE,
  CHANNEL_IDS,
  CHANNELS,
  coinsPerPlayer,
  POINTS_FOR_A_RIGHT_GUESS,
  whyUnavailable,
  type ByChannel,
  type Channel,
} from './channels';
export type { DividendAction, DividendSettings, LedgerRow, Slip } from './session';
export type * from './shape';
