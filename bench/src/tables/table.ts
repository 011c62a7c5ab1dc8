import { inTime } from '../patience';

/** One room with its viewers connected and its game begun. */
export abstract class Table {
  /** The size of every update that its viewers have been sent, without framing. */
  payloadBytes = 0;
  private screensLeft = 0;
  private lastScreen: ((at: number) => void) | null = null;

  abstract readonly viewers: number;

  /** Makes the next move, and gives the `performance.now()` at which the last screen had it. */
  async move(): Promise<number> {
    this.screensLeft = this.viewers;
    const shown = new Promise<number>((resolve) => (this.lastScreen = resolve));
    const [at] = await inTime('a move to reach every screen', Promise.all([shown, this.tap()]));
    return at;
  }

  /** Makes the room, seats everyone and begins the game. */
  abstract open(): Promise<this>;

  /** Throws unless the viewers hold the game that was played. */
  abstract verify(): void;

  abstract close(): void;

  /** Sends a legal move, and waits for its acknowledgement if the server gives one. */
  protected abstract tap(): Promise<void> | void;

  /** For a move that only its maker is shown. */
  protected shownPrivately(): void {
    this.lastScreen?.(performance.now());
  }

  /** To be called once for each viewer that has been sent the move. */
  protected shown(): void {
    if (--this.screensLeft === 0) this.lastScreen?.(performance.now());
  }
}
