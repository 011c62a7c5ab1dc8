import { clue } from '@parlour/clue';
import { dividend } from '@parlour/dividend';
import { isRefusal, seededChance } from '@parlour/engine';
import * as rules from '../src';

export const GAMES = rules.enlist([dividend, clue]);

/** A room's rules, driven as the server drives them, with its log kept as it would be stored. */
export class Evening {
  readonly log: string[] = [];
  readonly online = new Set<string>();
  readonly chance;
  readonly games;
  room: rules.Room;
  now = 1_000_000;
  private leftAt = new Map<string, number>();
  private sent = 0;

  constructor(game: string, { players = 3, settings = {}, seed = 1, games = GAMES } = {}) {
    this.games = games;
    this.chance = seededChance(seed);
    const all = { ...games.get(game).defaults, ...settings };
    const entry = rules.found({
      code: 'BCDFGH',
      at: this.now,
      game,
      settings: all,
      name: 'P0',
      tokenHash: 'P0',
    });
    this.log.push(JSON.stringify(entry));
    this.room = rules.replay(null, entry, this.games);
    this.connect('s1');
    while (this.room.seats.length < players) this.join();
  }

  get situation(): rules.Situation {
    const offlineSince = (member) => this.leftAt.get(member) ?? 0;
    const attendance = { online: this.online, offlineSince, nodeStartedAt: 0 };
    return { games: this.games, attendance, now: this.now, chance: this.chance };
  }

  view(member = this.room.host) {
    const { room, situation } = this;
    const me = member === null ? null : rules.memberView(room, member, situation);
    return { room: rules.roomView(room, situation), table: rules.tableView(room, this.games), me };
  }

  /** `ok`, or the refusal's code and reason. */
  take(decision, command?) {
    if (isRefusal(decision)) return `${decision.code} ${decision.reason}`;
    const { entry, room } = rules.step(this.room, decision, this.situation, command);
    this.log.push(JSON.stringify(entry));
    this.room = room;
    for (const member of this.online) if (!(member in room.tokenHashes)) this.online.delete(member);
    return 'ok';
  }

  decide(member: string, sent) {
    const action = rules.readAction(this.room, sent, this.games);
    if ('code' in action) return action;
    return rules.decideCommand(this.room, member, { turn: null, action }, this.situation);
  }

  act(member: string, action) {
    return this.take(this.decide(member, action), [member, String(this.sent++)]);
  }

  join() {
    const name = `P${this.room.seatsMade}`;
    const outcome = this.take(rules.join(this.room, name, name, this.situation));
    if (outcome === 'ok') this.connect(rules.memberWithToken(this.room, name));
    return outcome;
  }

  connect(member: string) {
    this.online.add(member);
    this.take(rules.comeBack(this.room, member));
    this.wait(0);
  }

  drop(member: string) {
    this.online.delete(member);
    this.leftAt.set(member, this.now);
    this.wait(0);
  }

  wait(millis: number) {
    this.now += millis;
    this.take(rules.upkeep(this.room, this.situation));
  }

  replayed() {
    return this.log.reduce((room, line) => rules.replay(room, JSON.parse(line), this.games), null);
  }
}
