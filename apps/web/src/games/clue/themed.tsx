import { CLASSIC_THEME, type ClueShape, type Theme } from '@parlour/clue/rules';
import { useContext, type ComponentType, type ReactNode } from 'react';
import { RoomContext, type Room } from '@/table';
import { Question } from './cards/question';
import { Themed } from './cards/theme';

/** A screen in the theme of the room that it is in. With no room, the classic one. */
export function inRoomTheme<Props extends object>(
  Screen: ComponentType<Props>,
): (props: Props) => ReactNode {
  return function InRoomTheme(props) {
    const room = useContext(RoomContext) as Room<ClueShape> | null;
    return (
      <Themed theme={room?.view.room.settings ?? CLASSIC_THEME} people={room?.view.room.names}>
        <Screen {...props} />
      </Themed>
    );
  };
}

/** A finished game's screen, in the theme that it was played in. */
export function inGameTheme<
  Props extends {
    readonly game: { readonly settings: Theme; readonly names: Readonly<Record<string, string>> };
  },
>(Screen: ComponentType<Props>): (props: Props) => ReactNode {
  return function InGameTheme(props) {
    return (
      <Themed theme={props.game.settings} people={props.game.names}>
        <Screen {...props} />
      </Themed>
    );
  };
}

export function underQuestion<Props extends object>(
  Screen: ComponentType<Props>,
): (props: Props) => ReactNode {
  return function UnderQuestion(props) {
    return (
      <>
        <Question />
        <Screen {...props} />
      </>
    );
  };
}
