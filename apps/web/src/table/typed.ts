import type { GameShape } from '@parlour/engine';
import type { ReactNode } from 'react';
import { ActionButton, AskingButton, ConfirmAction } from './actions';
import { useAction, useCan, useRoom, useSettings } from './room';
import { ClockSetting, Setting, type SettingProps, type Timed } from './settings';

export interface Typed<Shape extends GameShape> {
  readonly useRoom: typeof useRoom<Shape>;
  readonly useSettings: typeof useSettings<Shape>;
  readonly useCan: typeof useCan<Shape>;
  readonly useAction: typeof useAction<Shape>;
  readonly ActionButton: typeof ActionButton<Shape>;
  readonly AskingButton: typeof AskingButton<Shape>;
  readonly ConfirmAction: typeof ConfirmAction<Shape>;
  readonly Setting: <Name extends keyof Shape['settings']>(
    props: SettingProps<Shape['settings'], Name>,
  ) => ReactNode;
  readonly ClockSetting: Shape extends Timed ? typeof ClockSetting : unknown;
}

/** The table's hooks and controls, knowing one game's view, actions and settings. */
export function typedFor<Shape extends GameShape>(): Typed<Shape> {
  const clock = ClockSetting as Typed<Shape>['ClockSetting'];
  return {
    useRoom,
    useSettings,
    useCan,
    useAction,
    ActionButton,
    AskingButton: AskingButton<Shape>,
    ConfirmAction: ConfirmAction<Shape>,
    Setting,
    ClockSetting: clock,
  };
}
