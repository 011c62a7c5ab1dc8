import { isRefusal, seededChance } from '@parlour/engine';
import { botTurn } from '@parlour/room';
import { expect, test } from 'vitest';
import { REGISTRY } from '../../src/games/registry';
import { Sitting } from './sitting';
import { waysToPlay } from './ways';

const THREE_MINUTES = 180_000;
const TICK_MILLIS = 30_000;
const MOST_PLAYERS = 5;
/** A clock would move the table on by itself. */
const UNTIMED = { seconds: null, writingSeconds: null };
/** These could be done for ever, and get the table nowhere. */
const IDLE = ['draft', 'note', 'mark', 'hunch', 'reopen', 'challenge'];

function subsetsOf(seats: string[]): string[][] {
  return seats.reduce((all, seat) => all.flatMap((some) => [some, [...some, seat]]), [[]]);
}

const decisionAt = ({ room, table }) => JSON.stringify([room.status, room.paused, table?.turn]);

/** One thing that a player who wants to go on would do now, if they can do any. */
function tryToGoOn(sitting: Sitting, seat: string, absent: string[]) {
  const { room, me } = sitting.view(seat);
  const moves = room.status === 'playing' ? sitting.movesOf({ seat, host: me.host }) : [];
  const wishes = [
    ...['start', 'resume', 'rematch'].map((type) => ({ type })),
    ...moves.map(({ action }) => action).filter(({ type }) => !IDLE.includes(type)),
    ...room.waitingFor
      .filter((other) => absent.includes(other))
      .map((other) => ({ type: 'stand-in', seat: other })),
    { type: 'take-host' },
  ];
  const isTaking = ({ type }) => Number(type === 'take');
  return wishes
    .filter(
      ({ type, channel }) =>
        me.can.includes(type) && (type !== 'take' || me.slips[channel].writer !== seat),
    )
    .sort((one, other) => isTaking(one) - isTaking(other))
    .some((wish) => sitting.act(seat, wish) === 'ok');
}

/** Whether those present reach the next decision within three minutes. */
function getsOn(sitting: Sitting, present: string[], absent: string[]) {
  const held = decisionAt(sitting.view(null));
  const hasMoved = () =>
    decisionAt(sitting.view(null)) !== held || botTurn(sitting.room, sitting.situation) !== null;
  for (let waited = 0; waited <= THREE_MINUTES; waited += TICK_MILLIS) {
    for (const seat of present) {
      for (let tries = 0; tries < 10 && !hasMoved() && tryToGoOn(sitting, seat, absent); tries++);
      if (hasMoved()) return true;
      sitting.act(seat, { type: 'nudge' });
    }
    sitting.wait(TICK_MILLIS);
  }
  // Ending the game counts only where too few are left to play it.
  const { room, table } = sitting.view(null);
  const contenders = sitting.game.bots?.contenders(sitting.state);
  const tooFew = contenders
    ? !contenders.some((seat) => present.includes(seat))
    : present.length < room.capacity.least;
  return (
    table !== null &&
    tooFew &&
    present.some((seat) => sitting.act(seat, { type: 'abandon' }) === 'ok')
  );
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
    const moves = sitting.actors.flatMap((actor) => sitting.movesOf(actor));
    sitting.advance(moves.filter((move) => !isRefusal(sitting.judge(move))));
  }
  return rooms;
}

test.each(REGISTRY.map(({ game }) => game))(
  'in $id, whoever is present gets on without any set of the others',
  async (game) => {
    const { conformance } = await import(`../../../../packages/${game.id}/test/conformance.ts`);
    const ways = waysToPlay(game, 1, seededChance(1), conformance).filter(
      ({ players }) => players <= MOST_PLAYERS,
    );
    const met = new Set<string>();
    for (const [seed, way] of ways.entries()) {
      const untimed = Object.entries(UNTIMED).filter(([name]) => name in game.defaults);
      const sitting = new Sitting(game, conformance, {
        ...way,
        settings: { ...way.settings, ...Object.fromEntries(untimed) },
        seed,
      });
      for (const [kind, room] of roomsOf(sitting)) {
        // Each kind of state once for each way to play. Without bots, the size of the table matters too.
        const id = JSON.stringify([
          kind,
          conformance.crossed.map((name) => way.settings[name]),
          game.bots ? 0 : way.players,
        ]);
        if (met.has(id)) continue;
        met.add(id).add(kind.split(' ')[0]);
        const people = room.seats.filter(({ bot }) => bot === null).map(({ id }) => id);
        for (const absent of subsetsOf(people).filter(({ length }) => length < people.length)) {
          // All have left their pages open, or none has, or the host alone has.
          for (const offline of [[], absent, absent.filter((seat) => seat !== room.host)]) {
            sitting.room = room;
            sitting.now = room.waitingSince;
            for (const seat of people) sitting.connect(seat);
            for (const seat of offline) sitting.drop(seat);
            const present = people.filter((seat) => !absent.includes(seat));
            expect(
              getsOn(sitting, present, absent),
              JSON.stringify({ kind, absent, offline, way }),
            ).toBe(true);
          }
        }
      }
    }
    const phases = game.schemas.table.shape.phase.options.filter((phase) => phase !== 'last-call');
    expect([...met]).toEqual(expect.arrayContaining(['lobby', 'pause', ...phases]));
  },
);
