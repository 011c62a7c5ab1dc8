import { pick, shuffle, type Conformance } from '@parlour/engine';
import { dividend } from '../src';
import type { DividendEvent } from '../src/events';
import { isRevealed } from '../src/session';
import { BUILT_IN_BOARDS, CHANNEL_IDS, type DividendShape } from '../src/table';
import { disguiseFutures } from './futures-disguise';

const WHISPERS = ['drafted', 'handed', 'noted'];

export const conformance: Conformance<DividendShape> = {
  crossed: ['mode'],
  supplies: BUILT_IN_BOARDS.map(({ id, objects }) => ({ id: `C${id}`, objects })),

  moves({ round, ahead }, seat, chance) {
    const text = 'z'.repeat(1 + chance.below(20));
    const object = pick(chance, round.board.objects.length > 0 ? round.board.objects : ['nothing']);
    const spelling = (channel) =>
      ahead.find(({ slips }) => slips[channel].writer === seat)?.target ?? object;
    return [
      ...CHANNEL_IDS.flatMap((channel) => [
        { type: 'write', channel, text: spelling(channel) },
        { type: 'draft', channel, text: spelling(channel) },
        ...['write', 'draft'].map((type) => ({ type, channel, text })),
        ...['take', 'reopen', 'buy', 'challenge'].map((type) => ({ type, channel })),
      ]),
      { type: 'guess', object },
      { type: 'hunch', object },
      { type: 'rule', upheld: chance.below(2) === 0 },
      { type: 'note', text },
      ...['pass', 'withdraw', 'next', 'close-writing'].map((type) => ({ type })),
    ];
  },

  // The boards to come are secret from all. From the table and a round's decoder, so are that round's
  // whispers for ever, and until its reveal the target, the unbought clues and who sealed which when.
  disguise({ opening, steps }, seat, chance) {
    if ('firstLap' in opening) return disguiseFutures({ opening, steps }, seat, chance);
    const now = steps.flat().reduce(dividend.evolve, dividend.open(opening));
    const { round } = now;
    const isBlindTo = (decoder: string) => seat === null || seat === decoder;
    const isHidden = (decoder: string) =>
      decoder === round.decoder && isBlindTo(decoder) && !isRevealed(now) && now.phase !== 'over';
    const swapped = shuffle(chance, CHANNEL_IDS);
    const retarget = (deal) =>
      isHidden(deal.decoder) ? { ...deal, target: pick(chance, deal.board.objects) } : deal;

    let { decoder } = opening.first;
    const disguised = (event: DividendEvent) => {
      if (event.type === 'dealt') return (({ decoder } = event), retarget(event));
      // The reveal names whoever holds each slip, sealed or not.
      if (event.type === 'handed' && !isHidden(decoder)) return event;
      if (WHISPERS.includes(event.type)) return isBlindTo(decoder) ? [] : event;
      if (!isHidden(decoder) || (event.type !== 'sealed' && event.type !== 'reopened'))
        return event;
      const channel = swapped[CHANNEL_IDS.indexOf(event.channel)];
      const text = round.purchases.includes(channel) ? round.slips[channel].text : 'other';
      return { ...event, channel, text, by: pick(chance, opening.players) };
    };
    const deck = shuffle(chance, BUILT_IN_BOARDS).slice(0, opening.deck.length);
    return {
      opening: { ...opening, first: retarget(opening.first), deck },
      steps: steps.map((events) => events.flatMap(disguised)),
    };
  },
};
