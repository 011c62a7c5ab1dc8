import assert from 'node:assert/strict';
import { Script, SEATS } from '../like-clue';
import { Line } from './line';
import { Table } from './table';

export class FloorTable extends Table {
  readonly viewers = SEATS;
  private readonly lines: Line[];
  private readonly script: Script;
  private turn = 0;
  private rev = 0;

  constructor(origin: string, seed: number) {
    super();
    this.script = new Script(seed);
    const room = String(seed).padStart(6, '0');
    const listener = (event: string, [frame]: unknown[], bytes: number): void => {
      if (event !== 'patch') return;
      this.rev = (frame as { rev: number }).rev;
      this.payloadBytes += bytes;
      this.shown();
    };
    this.lines = Array.from({ length: SEATS }, () => new Line({ origin, room }, listener));
  }

  async open(): Promise<this> {
    await Promise.all(this.lines.map((line) => line.open()));
    return this;
  }

  verify(): void {
    assert.equal(this.rev, this.turn);
  }

  close(): void {
    for (const line of this.lines) line.close();
  }

  protected tap(): Promise<void> | void {
    const { seat, action } = this.script.next();
    return this.lines[seat]?.act(this.turn++, action);
  }
}
