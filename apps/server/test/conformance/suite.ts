import { deepStrictEqual, ok } from 'node:assert';
import { isRefusal, pick, seededChance, type Conformance, type Game } from '@parlour/engine';
import { actionTypesOf, tableView } from '@parlour/room';
import { checkSecrecy } from './secrecy';
import { Sitting } from './sitting';
import { waysToPlay } from './ways';

const GAMES = 30;
const MOST_STEPS = 3000;
/** Comparing frames replays the whole game twice, so it is done at most once in this many steps. */
const SECRECY_GAP = 12;

/** As a database gives it back: plain JSON, with its keys in another order. */
function stored(value: unknown) {
  return JSON.parse(JSON.stringify(value), (_key, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
  );
}

/** Gives the moves that succeed. */
function checkCan(sitting: Sitting) {
  return sitting.actors.flatMap((actor) => {
    const legal = sitting.movesOf(actor).filter((move) => !isRefusal(sitting.judge(move)));
    const succeed = [...new Set(legal.map(({ action }) => action.type))].sort();
    const listed = sitting.game.can(sitting.state, actor, sitting.room.settings).toSorted();
    deepStrictEqual(listed, succeed, `\`can\` lists [${listed}] where [${succeed}] succeed`);
    return legal;
  });
}

function checkSomeoneCanAct({ game, state }: Sitting, legal: ReturnType<typeof checkCan>) {
  const awaited = game.waitingFor(state);
  const movesOn = ({ actor: { seat }, action }) =>
    (awaited.length > 0 ? awaited.includes(seat) : seat === null) &&
    ![...game.actionTypes.timeless, ...game.actionTypes.rationed].includes(action.type);
  ok(legal.some(movesOn), `The table waits for [${awaited}], and none of them can act`);
}

/** What the table is told would come of someone's leaving is what then does. */
function checkDeparture(sitting: Sitting) {
  const { game, state, room } = sitting;
  if (!game.depart) return;
  for (const { id, ifGone } of sitting.view(null).room.seats) {
    const context = { settings: room.settings, chance: seededChance(1) };
    const status = game.status(game.depart(state, id, context).reduce(game.evolve, state));
    const told = { ends: 'finished', 'ends-unfinished': 'unfinished' }[ifGone] ?? 'playing';
    const isLast = room.seats.length === 1;
    ok(isLast || status === told, `\`departure\` says ${ifGone} where it would be ${status}`);
  }
}

function checkSchemas({ game, state, room, games, isOver }: Sitting) {
  const sent = [
    ['table', tableView(room, games)],
    ...room.play!.players.map((seat) => ['me', game.me(state, seat)]),
    ...(isOver ? ['summary', 'record'].map((part) => [part, game[part](state)]) : []),
  ];
  for (const [part, value] of sent.filter(([, value]) => value !== null)) {
    const read = game.schemas[part].safeParse(value);
    deepStrictEqual(read.data, value, `Its ${part} does not fit its schema. ${read.error ?? ''}`);
  }
}

/** Plays one game, beside a twin that is stored and read back after every step. */
function playOut(sitting: Sitting, seen: { types: Set<string>; disguises: number }) {
  const { game, chance } = sitting;
  const UNLIKE = 'A game stored as JSON goes on differently';
  let twin = stored(game.open(stored(sitting.decided[0].events[0].opening)));
  for (let steps = 0; ; steps++) {
    ok(steps < MOST_STEPS, 'The game does not end');
    deepStrictEqual(twin, sitting.state, UNLIKE);
    checkSchemas(sitting);
    const legal = checkCan(sitting);
    for (const { action } of legal) seen.types.add(game.schemas.action.parse(action).type);
    if (steps === 0 || sitting.isOver || chance.below(Math.max(SECRECY_GAP, steps >> 2)) === 0) {
      for (const seat of [null, pick(chance, [...sitting.online, null])]) {
        seen.disguises += Number(checkSecrecy(sitting, seat));
      }
    }
    if (sitting.isOver) break;
    checkSomeoneCanAct(sitting, legal);
    checkDeparture(sitting);

    const done = sitting.decided.length;
    const before = sitting.state;
    const move = sitting.advance(legal);
    if (move) deepStrictEqual(sitting.judge(move, twin), sitting.judge(move, before), UNLIKE);
    const played = sitting.decided.slice(done).flatMap(({ events }) => events);
    for (const event of played.flatMap(({ type, events }) => (type === 'played' ? events : []))) {
      twin = stored(game.evolve(twin, stored(event)));
    }
  }
  deepStrictEqual(game.record(twin), game.record(sitting.state), UNLIKE);
}

/** Throws at the first way in which a game breaks the engine's contract, naming the table. */
export function checkConformance(game: Game, conformance: Conformance) {
  const seen = { types: new Set<string>(), disguises: 0 };
  for (const [seed, way] of waysToPlay(game, GAMES, seededChance(1), conformance).entries()) {
    try {
      playOut(new Sitting(game, conformance, { ...way, seed }), seen);
    } catch (cause) {
      throw new Error(`${cause.message} (seed ${seed}, ${JSON.stringify(way)})`, { cause });
    }
  }
  const untried = actionTypesOf(game.schemas.action).filter((type) => !seen.types.has(type));
  ok(untried.length === 0, `No [${untried}] among its \`moves\` was ever legal`);
  ok(seen.disguises > 0, 'Its `disguise` never changes anything');
}
