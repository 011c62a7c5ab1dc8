import { isRefusal, seededChance, type Game } from '@parlour/engine';
import { botTurn, SEATLESS, type Room } from '@parlour/room';
import { expect } from 'vitest';
import { Sitting } from './sitting';
import { waysToPlay } from './ways';

const THREE_MINUTES = 180_000;
const TICK_MILLIS = 30_000;
const MOST_PLAYERS = 5;
const MOST_PLAYERS_AT_TV = 4;
const TABLES = 60;
/** These are put off for a game's first steps, or most would end before anyone reached a room. */
const HASTY = ['accuse', 'end', 'mark'];
const EARNEST_STEPS = 100;
/** The phases that some ways to play do not have. */
const LACKING = {
  move: ({ movement }) => movement === 'rooms',
  disprove: ({ showing }) => showing === 'auto',
};
/** A clock would move the table on by itself. */
const UNTIMED = { seconds: null, writingSeconds: null };
/** These could be done for ever, and get the table nowhere. */
const IDLE = ['draft', 'note', 'mark', 'hunch', 'reopen', 'challenge'];

function subsetsOf(seats: string[]): string[][] {
  return seats.reduce((all, seat) => all.flatMap((some) => [some, [...some, seat]]), [[]]);
}

const decisionAt = ({ room, table }) => JSON.stringify([room.status, room.paused, table?.turn]);

/** Does one thing that a player who wants to go on would do now. False if there is none. */
export type Player = (sitting: Sitting, seat: string, absent: string[]) => boolean;

/** Makes the first of these that `me.can` lists and the rules accept. */
export function tryAny(sitting: Sitting, seat: string, wishes: { type: string }[]) {
  const { can } = sitting.view(seat).me;
  return wishes.some((wish) => can.includes(wish.type) && sitting.act(seat, wish) === 'ok');
}

/** The next step of the room or of its game. Taking another's slip comes last. */
export function stepsFor(sitting: Sitting, seat: string) {
  const { room, me } = sitting.view(seat);
  const moves = room.status === 'playing' ? sitting.movesOf({ seat: me.seat, host: me.host }) : [];
  const isTaking = ({ type }) => Number(type === 'take');
  return [
    ...['start', 'resume', 'rematch'].map((type) => ({ type })),
    ...moves
      .map(({ action }) => action)
      .filter(({ type }) => !IDLE.includes(type))
      .filter(({ type, channel }) => type !== 'take' || me.slips?.[channel].writer !== seat)
      .sort((one, other) => isTaking(one) - isTaking(other)),
  ];
}

/** Whether those present reach the next decision within three minutes. */
function getsOn(sitting: Sitting, play: Player, present: string[], absent: string[]) {
  const { room, table } = sitting.view(null);
  const contenders = table && sitting.game.bots?.contenders(sitting.state);
  const tooFew = contenders
    ? !contenders.some((seat) => present.includes(seat))
    : present.filter((member) => member !== SEATLESS).length < room.capacity.least;
  const held = decisionAt({ room, table });
  const hasMoved = () =>
    decisionAt(sitting.view(null)) !== held || botTurn(sitting.room, sitting.situation) !== null;
  // Ending the game counts only where too few are left to play it.
  const wasEnded = () =>
    room.status === 'playing' && sitting.game.status(sitting.state) === 'unfinished';

  for (let waited = 0; waited <= THREE_MINUTES; waited += TICK_MILLIS) {
    for (const seat of present) {
      for (let tries = 0; tries < 10 && !hasMoved() && play(sitting, seat, absent); tries++);
      if (hasMoved()) return tooFew || !wasEnded();
    }
    // A clock that nobody watches run out would start afresh.
    const tickEnd = sitting.now + TICK_MILLIS;
    sitting.wait(Math.min(sitting.view(null).table?.deadline ?? tickEnd, tickEnd) - sitting.now);
    sitting.wait(tickEnd - sitting.now);
  }
  return false;
}

/** Rooms from one game, the first of each kind: the lobby, each phase, a challenge, a pause and the end. */
function roomsOf(sitting: Sitting) {
  const rooms = new Map([['lobby', sitting.lobby]]);
  for (let steps = 0; steps < 300; steps++) {
    const { room, table } = sitting.view(null);
    const kind = table.challenge ? 'challenge' : table.phase;
    const byHost = room.waitingFor.includes(room.host);
    if (!rooms.has(`${kind} ${byHost}`)) rooms.set(`${kind} ${byHost}`, sitting.room);
    if (sitting.isOver) break;
    if (!rooms.has('pause')) {
      sitting.act(room.host, { type: 'pause' });
      rooms.set('pause', sitting.room);
      sitting.act(room.host, { type: 'resume' });
    }
    if (table.phase === 'shopping' && !table.challenge && !rooms.has('last-call')) {
      const { room: untimed, now } = sitting;
      sitting.act(room.host, { type: 'configure', settings: { seconds: 5 } });
      sitting.wait(5000);
      if (sitting.view(null).table.phase === 'last-call') rooms.set('last-call', sitting.room);
      Object.assign(sitting, { room: untimed, now });
    }
    const moves = sitting.actors.flatMap((actor) => sitting.movesOf(actor));
    const legal = moves.filter((move) => !isRefusal(sitting.judge(move)));
    const earnest = legal.filter(({ action }) => !HASTY.includes(action.type));
    const unaccusing = legal.filter(({ action }) => action.type !== 'accuse');
    sitting.advance(steps >= EARNEST_STEPS ? legal : earnest.length > 0 ? earnest : unaccusing);
  }
  return rooms;
}

/** The same room, had it been opened on a TV. */
function hostedByTv(room: Room): Room {
  return { ...room, host: SEATLESS, tokenHashes: { ...room.tokenHashes, [SEATLESS]: 'TV' } };
}

function checkRoom(sitting: Sitting, room: Room, play: Player, about: object) {
  const people = Object.keys(room.tokenHashes);
  for (const absent of subsetsOf(people).filter(({ length }) => length < people.length)) {
    // All have left their pages open, or none has, or the host alone has, or all but the host.
    const isHost = (seat) => seat === room.host;
    const closings = [[], absent, absent.filter((seat) => !isHost(seat)), absent.filter(isHost)];
    for (const offline of new Map(closings.map((seats) => [seats.join(), seats])).values()) {
      sitting.room = room;
      sitting.now = room.waitingSince;
      for (const seat of people) sitting.connect(seat);
      for (const seat of offline) sitting.drop(seat);
      const present = people.filter((seat) => !absent.includes(seat));
      expect(
        getsOn(sitting, play, present, absent),
        JSON.stringify({ host: room.host, absent, offline, ...about }),
      ).toBe(true);
    }
  }
}

/** For each kind of state in each way to play, and every set of players, and of a TV host, who may be away. */
export async function checkAbsences(game: Game, play: Player) {
  const { conformance } = await import(`../../../../packages/${game.id}/test/conformance.ts`);
  const ways = waysToPlay(game, TABLES, seededChance(1), conformance).filter(
    ({ players }) => players <= MOST_PLAYERS,
  );
  const tried = new Set<string>();
  const isFirst = (...id: unknown[]) => !tried.has(id.join()) && Boolean(tried.add(id.join()));
  const met = new Map<string, { settings: object; kinds: Set<string> }>();
  for (const [seed, way] of ways.entries()) {
    const untimed = Object.entries(UNTIMED).filter(([name]) => name in game.defaults);
    const settings = { ...way.settings, ...Object.fromEntries(untimed) };
    const sitting = new Sitting(game, conformance, { ...way, settings, seed });
    const mix = conformance.crossed.map((name) => settings[name]).join();
    if (!met.has(mix)) met.set(mix, { settings, kinds: new Set() });
    for (const [kind, room] of roomsOf(sitting)) {
      // Each kind of state once for each way to play. Without bots, the size of the table matters too.
      const about = { kind, way };
      if (isFirst(kind, mix, game.bots ? 0 : way.players)) checkRoom(sitting, room, play, about);
      const phase = kind.split(' ')[0];
      met.get(mix).kinds.add(phase);
      if (way.players <= MOST_PLAYERS_AT_TV && isFirst(phase, mix, SEATLESS)) {
        checkRoom(sitting, hostedByTv(room), play, about);
      }
    }
  }

  const { phase, challenge } = game.schemas.table.shape;
  const all = ['lobby', 'pause', ...phase.options, ...(challenge ? ['challenge'] : [])];
  for (const [mix, { settings, kinds }] of met) {
    const missed = all.filter((kind) => !kinds.has(kind) && !LACKING[kind]?.(settings));
    expect(missed, `states never met in ${mix}`).toEqual([]);
  }
}
