import type { BotView } from '@parlour/engine';
import { botTurn, gameOf, type BotMove, type Room, type Situation } from '@parlour/room';
import type { World } from './world';

/** Has bots think when it is their turn, and hands in their moves at the pace that the game sets. */
export class BotDriver {
  private underWay: { readonly key: string; readonly cancel: () => void } | null = null;

  constructor(
    private readonly world: World,
    private readonly submit: (move: BotMove) => Promise<unknown>,
  ) {}

  /** Call after every change to the room. */
  follow(room: Room, situation: Situation): void {
    const view = botTurn(room, situation);
    const key = view && `${view.table.turn} ${view.seat}`;
    if (key === (this.underWay?.key ?? null)) return;
    this.stop();
    if (view && key) this.begin(key, room, view);
  }

  stop(): void {
    this.underWay?.cancel();
    this.underWay = null;
  }

  private begin(key: string, room: Room, view: BotView): void {
    const { games, minds, time, chance } = this.world;
    const pace = gameOf(room, games).bots?.pace(view.table, view.settings);
    let soFar: unknown = null;
    const thought = minds
      .think(room.game, view, chance.below(2 ** 32))
      .then((action) => (soFar = action));

    const act = async (): Promise<void> => {
      const action = pace?.exact ? soFar : await thought;
      if (this.underWay !== turn) return;
      await this.submit({ seat: view.seat, turn: view.table.turn, action });
      // If the move did not take, the room's next upkeep begins this turn again.
      if (this.underWay === turn) this.underWay = null;
    };
    const turn = { key, cancel: time.after(pace?.millis ?? 0, () => void act()) };
    this.underWay = turn;
  }
}
