import { pick, seededChance, shuffle } from '@parlour/engine';
import { CHANNEL_IDS } from '../src/table';
import { HOST, Play } from './play';

/** A random session of either way to play, after each of its steps. People leave, and some are abandoned. */
export function* wander(seed: number): Generator<Play> {
  const chance = seededChance(seed);
  const mode = seed % 2 === 0 ? 'classic' : 'futures';
  const players = (mode === 'classic' ? 3 : 2) + chance.below(6);
  const game = new Play({ mode, players, seed, tough: chance.below(2) === 0 });
  const restless = pick(chance, [0, 2, 6]);
  for (yield game; game.state.phase !== 'over'; yield game) {
    const { players, round } = game.state;
    const luck = chance.below(100);
    const object = round.board.objects[chance.below(6)] ?? '';
    const actions = [
      ...CHANNEL_IDS.flatMap((channel) => [
        { type: 'write', channel, text: 'zzz' },
        { type: 'buy', channel },
        { type: 'challenge', channel },
      ]),
      { type: 'guess', object: pick(chance, [object, round.target]) },
      { type: 'rule', upheld: chance.below(3) > 0 },
      pick(chance, [
        { type: 'pass' },
        { type: 'withdraw' },
        { type: 'close-writing' },
        { type: 'reopen', channel: pick(chance, CHANNEL_IDS) },
      ]),
      { type: 'next' },
    ];
    if (chance.below(250) === 0) game.abandon();
    else if (luck < restless) game.leave(pick(chance, players));
    else if (luck > 95 && game.clocks.some(({ running }) => running)) game.expire();
    else {
      for (const actor of shuffle(chance, [HOST, ...players])) {
        const action = shuffle(chance, actions).find((one) => !game.refusal(actor, one));
        if (!action) continue;
        game.act(actor, action);
        break;
      }
    }
  }
}
