import type { ClueShape } from '@parlour/clue/rules';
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
} = typedFor<ClueShape>();
