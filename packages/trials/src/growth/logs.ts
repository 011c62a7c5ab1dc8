import { clue } from '@parlour/clue';
import { dividend } from '@parlour/dividend';
import { isRefusal, seededChance, type Decision, type Game } from '@parlour/engine';
import type { View } from '@parlour/protocol';
import * as rules from '@parlour/room';
import type { Entry, Room, RoomEvent } from '@parlour/room';
import { nextMove, type Move } from '@parlour/testbed';

const GAMES: rules.Games = new Map<string, Game>([clue, dividend].map((game) => [game.id, game]));

export function replayLog(log: readonly string[]): Room {
  let room: Room | null = null;
  for (const body of log) room = rules.replay(room, JSON.parse(body) as Entry, GAMES);
  if (!room) throw new RangeError('The log is empty.');
  return room;
}

/** A game of four, played through the room's own rules with no server, and the log that it leaves. */
export class LoggedGame {
  readonly log: string[];
  room: Room;
  private readonly online = new Set<string>();
  private readonly situation: rules.Situation = {
    games: GAMES,
    chance: seededChance(1),
    now: 0,
    attendance: { online: this.online, offlineSince: () => 0, nodeStartedAt: 0 },
  };

  constructor({ id: game, defaults: settings }: Game) {
    const founding = { code: 'BCDFGH', at: 0, game, settings, name: 'Ann', tokenHash: 'Ann' };
    this.log = [JSON.stringify(rules.found(founding))];
    this.room = replayLog(this.log);
    for (const name of ['Bo', 'Cy', 'Di'])
      this.take(rules.join(this.room, name, name, this.situation));
    for (const { id } of this.room.seats) this.online.add(id);
    this.act(rules.FIRST_SEAT, { type: 'start' });
  }

  /** Nobody accuses, so Clue goes on for as long as is wanted. */
  play(moves: number): this {
    for (let move = 0; move < moves; move++) {
      this.anyone((view) => nextMove(view, this.situation.chance, Infinity));
    }
    return this;
  }

  talk(type: 'say' | 'note', lines: number): this {
    for (let line = 0; line < lines; line++) {
      const text = `Line ${line}: I think that it was somebody in the library.`;
      this.anyone(({ me }) => (me?.can.includes(type) ? { type, text } : null));
    }
    return this;
  }

  private anyone(choose: (view: View) => Move | null): void {
    const room = rules.roomView(this.room, this.situation);
    const table = rules.tableView(this.room, GAMES);
    for (const seat of this.online) {
      const move = choose({ room, table, me: rules.memberView(this.room, seat, this.situation) });
      if (move) return this.act(seat, move);
    }
    throw new Error('Nobody can move.');
  }

  private act(seat: string, move: Move): void {
    const action = rules.readAction(this.room, move, GAMES);
    if ('code' in action) throw new Error(action.message);
    const id = `move-${this.log.length}`;
    const decision = rules.decideCommand(this.room, seat, { turn: null, action }, this.situation);
    this.take(decision, [seat, id]);
  }

  private take(decision: Decision<RoomEvent>, command?: Entry['command']): void {
    if (isRefusal(decision)) throw new Error(decision.message);
    const { entry, room } = rules.step(this.room, decision, this.situation, command);
    this.log.push(JSON.stringify(entry));
    this.room = room;
  }
}
