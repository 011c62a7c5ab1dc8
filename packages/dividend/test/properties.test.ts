import { pick, seededChance, shuffle, type Actor } from '@parlour/engine';
import { expect, test } from 'vitest';
import { CHANNEL_IDS, type DividendAction } from '../src/table';
import { HOST, session, type Play } from './play';

const SESSIONS = 2000;

function everyAction(game: Play): DividendAction[] {
  return [
    ...CHANNEL_IDS.flatMap((channel) => [
      ...(['write', 'draft'] as const).map((type) => ({ type, channel, text: 'zzz' })),
      ...(['take', 'reopen', 'buy', 'challenge'] as const).map((type) => ({ type, channel })),
    ]),
    ...game.table.board.objects.slice(0, 2).map((object) => ({ type: 'guess' as const, object })),
    ...[true, false].map((upheld) => ({ type: 'rule' as const, upheld })),
    { type: 'note', text: 'hm' },
    { type: 'pass' },
    { type: 'withdraw' },
    { type: 'next' },
  ];
}

function actorsOf(game: Play): Actor[] {
  return [HOST, ...game.state.players.map((seat) => ({ seat, host: false }))];
}

/** The names of the invariants that do not hold. */
function broken(game: Play, turnBefore: number): string[] {
  const { table } = game;
  const underWay = table.phase === 'over' ? table.cutShort !== null : table.phase !== 'reveal';
  const spent = table.ledger.reduce((sum, row) => sum + row.spent, underWay ? table.spent : 0);
  const holds = {
    'coins are conserved': table.purse + spent === table.startingCoins,
    'the purse is never overdrawn': table.purse >= 0,
    'no round spends more than 3': [table, ...table.ledger].every(
      (row) => row.spent >= 0 && row.spent <= 3,
    ),
    'rounds have no gaps': table.ledger.every((row, index) => row.round === index + 1),
    'the turn never falls': table.turn >= turnBefore,
    'at most one clock runs': game.clocks.filter((clock) => clock.running).length <= 1,
  };
  return Object.keys(holds).filter((name) => !holds[name as keyof typeof holds]);
}

function playAtRandom(seed: number): Play {
  const chance = seededChance(seed);
  const players = 3 + (seed % 10);
  const game = session({
    players,
    seed,
    tough: chance.below(2) === 0,
    seconds: pick(chance, [30, null]),
  });
  for (let step = chance.below(players * 30); step > 0 && game.table.phase !== 'over'; step--) {
    const { turn } = game.state;
    const luck = chance.below(100);
    if (luck === 0) game.leave(pick(chance, game.state.players));
    else if (luck < 10 && game.clocks.some((clock) => clock.running)) game.expire();
    else {
      const actor = luck < 40 ? game.state.round.decoder : pick(chance, actorsOf(game));
      const action = shuffle(chance, everyAction(game)).find((one) => !game.refusal(actor, one));
      if (action) game.act(actor, action);
    }
    const faults = broken(game, turn);
    if (faults.length > 0) throw new Error(`Seed ${seed}: ${faults.join(', ')}`);
  }
  return game;
}

/** Plays on with no move from `away`, who is not the host. */
function finishWithout(game: Play, away: string | undefined) {
  for (let step = 0; step < 200 && game.table.phase !== 'over'; step++) {
    const { phase, challenge, decoder } = game.table;
    if (challenge) game.expire();
    else if (phase === 'reveal') game.next();
    else if (phase !== 'writing') game.act(HOST, { type: 'pass' });
    else {
      const helper = game.state.players.find((seat) => seat !== decoder && seat !== away)!;
      const channel = CHANNEL_IDS.find((one) => !game.desk.slips[one].sealed)!;
      game.act(helper, { type: 'take', channel }).write(channel, 'zzz');
    }
  }
}

test(`${SESSIONS} random sessions keep the accounts, and end even with any one player away`, () => {
  const kinds = new Set<string>();
  for (let seed = 0; seed < SESSIONS; seed++) {
    const game = playAtRandom(seed);
    finishWithout(game, game.state.players[seed % 7]);
    const { phase, score, points, purse, unfinished, ledger, rounds } = game.table;
    expect({ seed, phase, score, broken: broken(game, 0) }).toEqual({
      seed,
      phase: 'over',
      score: points + purse,
      broken: [],
    });
    expect(unfinished || ledger.length === rounds).toBe(true);
    for (const { type } of game.events) kinds.add(type);
  }
  expect(kinds.size, 'kinds of event that were met').toBe(16);
});
