import { Evening } from '@parlour/room/evening';
import { expect, test } from 'vitest';
import { dividend } from '../../../packages/dividend/src';
import { session } from '../../../packages/dividend/test/play';
import { wander } from '../../../packages/dividend/test/wander';
import { lineOf } from '../src/games/dividend/line';

/** What each line asks of its reader, and what it says that those awaited are to do. */
const ASKS = {
  rule: 'rule',
  withdraw: 'withdraw',
  writeLap: 'write',
  writeYours: 'write',
  emptyPurse: 'guess',
  choose: 'buy',
  guess: 'guess',
  lastCallYours: 'guess',
  moveOn: 'next',
};
const TELLS = {
  ruling: 'rule',
  withdrawing: 'withdraw',
  stillWriting: 'write',
  mayGuess: 'guess',
  writing: 'take',
  writingForYou: 'take',
  rewriting: 'take',
  hunch: 'guess',
  choosing: 'guess',
  lastCall: 'guess',
  movingOn: 'next',
  hostMovesOn: 'next',
};

/** Chance seldom comes to a challenge that nobody is left to rule on. */
function withNoJudge() {
  const game = session({ players: 3 }).playRound().playRound().writeClues().buy('look').guess();
  return game.leave('b').challenge('a', 'look');
}

test('in random sessions, the top line asks only for what its reader can do, and names only who can act', () => {
  const said = new Set();
  const sessions = [...Array.from({ length: 300 }, (_, seed) => wander(seed)), [withNoJudge()]];
  for (const [seed, steps] of sessions.entries()) {
    for (const game of steps) {
      const { players, phase } = game.state;
      if (phase === 'over') break;
      const host = players.at(-1);
      const can = (seat) => game.can({ seat, host: seat === host });
      const awaited = dividend.waitingFor(game.state);
      const waitingForHost = awaited.length === 0;
      const room = {
        paused: false,
        seats: [],
        waitingForHost,
        waitingFor: waitingForHost ? [host] : awaited,
      };
      const { table } = game;
      const lines = players.map((seat) => {
        const me = { seat, host: seat === host, ...game.me(seat) };
        return { seat, ...lineOf(room, table, me) };
      });
      const able = Object.fromEntries(players.map((seat) => [seat, can(seat)]));
      for (const { seat, say } of [...lines, lineOf(room, table, null)]) {
        said.add(say);
        const honest = ASKS[say]
          ? able[seat].includes(ASKS[say])
          : room.waitingFor.every((other) => able[other].includes(TELLS[say]));
        if (!honest) throw new Error(`Seed ${seed}: ${seat} is told "${say}" in ${phase}.`);
      }
      if (!lines.some(({ yours }) => yours)) throw new Error(`Seed ${seed}: nobody is called.`);
    }
  }
  expect([...said].sort()).toEqual(Object.keys({ ...ASKS, ...TELLS }).sort());
});

test('the top line waits for a decoder who is offline, and for the host who can resume', () => {
  const evening = new Evening('dividend', { settings: { seconds: null } });
  const said = () =>
    ['s1', 's2'].map((seat) => {
      const { room, table, me } = evening.view(seat);
      return lineOf(room, table, me).say;
    });
  evening.act('s1', { type: 'start' });
  for (const [channel, { writer }] of Object.entries(evening.view('s2').me.slips)) {
    evening.act(writer, { type: 'write', channel, text: 'zzz' });
  }
  expect(said()).toEqual(['choose', 'choosing']);
  evening.drop('s1');
  expect(said()).toEqual(['choose', 'awaitChoice']);
  evening.act('s1', { type: 'pass' });
  expect(said()).toEqual(['moveOn', 'awaitNext']);
  evening.connect('s1');
  expect(said()).toEqual(['moveOn', 'movingOn']);
  evening.act('s1', { type: 'pause' });
  expect(said()).toEqual(['resume', 'awaitResume']);
});
