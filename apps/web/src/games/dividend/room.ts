import type { DividendShape } from '@parlour/dividend/table';
import { typedFor } from '@/table/typed';

export const {
  useRoom,
  useSettings,
  useCan,
  useAction,
  ActionButton,
  ConfirmAction,
  Setting,
  ClockSetting,
} = typedFor<DividendShape>();
