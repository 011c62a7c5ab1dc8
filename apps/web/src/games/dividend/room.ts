import type { DividendShape } from '@parlour/dividend/table';
import { typedFor } from '@/table/typed';

export const {
  useRoom,
  useSettings,
  useCan,
  useAction,
  ActionButton,
  AskingButton,
  ConfirmAction,
  Setting,
  ClockSetting,
} = typedFor<DividendShape>();
