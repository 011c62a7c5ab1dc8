import assert from 'node:assert/strict';
import { applyPatch } from '@parlour/client';
import { QUICK } from '@parlour/clue/rules';
import { seededChance, type Chance } from '@parlour/engine';
import type { CreatedRoom, PatchFrame, SeatKey, View, ViewFrame } from '@parlour/protocol';
import { nextMove } from '@parlour/testbed';
import { Line } from './line';
import { post } from './post';
import { Table } from './table';

const GUESTS = ['Bo', 'Cy', 'Dee', 'Eve', 'Flo'];
/** Every move of a game of Clue changes this, for every viewer. */
export const TURN_PATH = '/table/turn';

interface Screen {
  readonly line: Line;
  rev: number;
  view: View | null;
  /** How many of its patches changed the table. */
  changes: number;
}

/** Six people playing real Clue, who never accuse. */
export class ParlourTable extends Table {
  protected readonly choice: object = { game: 'clue' };
  private readonly screens: Screen[] = [];
  private players: readonly Screen[] = [];
  private code = '';
  private gaps = 0;
  private readonly chance: Chance;

  constructor(
    private readonly origin: string,
    seed: number,
  ) {
    super();
    this.chance = seededChance(seed);
  }

  get viewers(): number {
    return this.screens.length;
  }

  get lines(): Line[] {
    return this.screens.map(({ line }) => line);
  }

  get turn(): number | undefined {
    return this.screens[0]?.view?.table?.turn;
  }

  async open(): Promise<this> {
    const rooms = `${this.origin}/api/rooms`;
    const host = await post<CreatedRoom>(rooms, { ...this.choice, name: 'Ann' });
    this.code = host.code;
    const tokens = [host.token];
    for (const name of GUESTS) {
      tokens.push((await post<SeatKey>(`${rooms}/${host.code}/seats`, { name })).token);
    }
    await Promise.all(tokens.map((token) => this.connect(token)));
    this.players = [...this.screens];
    await this.move();
    return this;
  }

  /** Without a token, a spectator. */
  async connect(token?: string): Promise<void> {
    const address = { origin: this.origin, room: this.code, token };
    const line = new Line(address, (event, [frame], bytes) => {
      if (event === 'view') Object.assign(screen, frame as ViewFrame);
      else this.onPatch(screen, frame as PatchFrame, bytes);
    });
    const screen: Screen = { line, rev: 0, view: null, changes: 0 };
    this.screens.push(screen);
    await line.open();
  }

  verify(): void {
    assert.equal(this.gaps, 0, 'A viewer missed a patch.');
  }

  close(): void {
    for (const { line } of this.screens) line.close();
  }

  protected tap(): Promise<void> {
    const [host] = this.players;
    assert(host?.view);
    const { room, table } = host.view;
    if (!table) return host.line.act(undefined, { type: 'start' });
    if (room.status === 'finished') return host.line.act(undefined, { type: 'rematch' });
    for (const screen of this.players) {
      const move = nextMove({ room, table, me: screen.view?.me ?? null }, this.chance, Infinity);
      // Hunches reach one screen each, so they would flatter the mean.
      if (move && move.type !== 'hunch') return this.play(screen, table.turn, move);
    }
    throw new Error(`Nobody can move in ${this.code}.`);
  }

  /** A move's patch comes before its acknowledgement, so by then it is known who was shown it. */
  private async play(screen: Screen, turn: number, move: object): Promise<void> {
    const { changes } = screen;
    await screen.line.act(turn, move);
    if (screen.changes === changes) this.shownPrivately();
  }

  private onPatch(screen: Screen, { rev, ops }: PatchFrame, bytes: number): void {
    if (rev !== screen.rev + 1) this.gaps++;
    screen.rev = rev;
    this.payloadBytes += bytes;
    // The public view is the same for all, so only the host's copy is kept up.
    const own = screen === this.screens[0] ? ops : ops.filter(({ path }) => path.startsWith('/me'));
    screen.view = applyPatch(screen.view, own);
    if (!ops.some(({ path }) => path.startsWith('/table'))) return;
    screen.changes++;
    this.shown();
  }
}

export class QuickTable extends ParlourTable {
  protected override readonly choice: object = { game: 'clue', settings: QUICK };
}

/** The Clue Dividend with everyone writing at once, untimed. A game that ends is played again. */
export class FuturesTable extends ParlourTable {
  protected override readonly choice: object = {
    game: 'dividend',
    settings: { mode: 'futures', seconds: null, writingSeconds: null },
  };
}
