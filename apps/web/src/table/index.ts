export { ActionButton, AskingButton, ConfirmAction } from './actions';
export {
  RoomContext,
  useAction,
  useCan,
  useNameOf,
  useRoom,
  type Action,
  type Room,
  type View,
} from './room';
export { canNudge, latestNudge, TopLine, useAwaited, useNewcomers, useWaited } from './waiting';
