import { pick, shuffle } from '@parlour/engine';
import { dividend } from '../src';
import { stillWriting } from '../src/futures/writing';
import { BUILT_IN_BOARDS, CHANNEL_IDS } from '../src/table';

/**
 * Secret from a viewer: a board until its round opens; a target that they did not write for, an
 * unbought clue and anyone else's hunch until the reveal; and all of another's writing but whether
 * they have finished, and which slips end up void.
 */
export function disguiseFutures({ opening, steps }, seat, chance) {
  const end = steps.flat().reduce(dividend.evolve, dividend.open(opening));
  const opened = new Set<string>();
  const bought = new Set<string>();
  let shown = '';
  for (const move of end.moves) {
    if (move.type === 'dealt') opened.add((shown = move.board.id));
    if (move.type === 'bought') bought.add(`${shown} ${move.channel}`);
  }
  const isTold = ({ id }) =>
    end.phase === 'over' ? opened.has(id) : end.ledger.some((row) => row.board === id);

  const redeal = (deal) => {
    const board = opened.has(deal.board.id) ? deal.board : pick(chance, BUILT_IN_BOARDS);
    const known = isTold(deal.board) || Object.values(deal.writers).includes(seat);
    return { ...deal, board, target: known ? deal.target : pick(chance, board.objects) };
  };
  const othersSlips = ({ ahead }, retell) =>
    ahead.flatMap(({ decoder, board, slips }) =>
      CHANNEL_IDS.filter((channel) => slips[channel].writer !== seat).map((channel) => {
        const isRead =
          slips[channel].sealed && (isTold(board) || bought.has(`${board.id} ${channel}`));
        const slip = { ...slips[channel], ...retell(slips[channel], isRead) };
        return { type: 'penned', decoder, channel, slip };
      }),
    );

  let state = dividend.open(opening);
  const disguised = (event) => {
    const before = state;
    state = dividend.evolve(state, event);
    const progress = () => {
      const writing = stillWriting(state);
      return othersSlips(state, ({ writer }) => ({
        text: 'other',
        sealed: !writing.includes(writer),
      }));
    };
    switch (event.type) {
      case 'lap-dealt':
        return { ...event, deals: event.deals.map(redeal) };
      case 'penned':
        return event.slip.writer === seat
          ? event
          : progress().filter(({ slip }) => slip.writer === event.slip.writer);
      case 'round-dropped':
        return state.phase === 'writing' ? [event, ...progress()] : event;
      case 'round-opened':
        if (before.phase !== 'writing') return event;
        return [...othersSlips(before, (_, isRead) => (isRead ? {} : { text: 'other' })), event];
      case 'hunched':
        return event.by === seat ? event : [];
      case 'guessed':
      case 'passed':
        return [
          ...Object.entries(before.round.hunches).map(([by, object]) => ({
            type: 'hunched',
            by,
            object,
          })),
          event,
        ];
      default:
        return event;
    }
  };
  const deck = shuffle(chance, BUILT_IN_BOARDS).slice(0, opening.deck.length);
  return {
    opening: { ...opening, firstLap: opening.firstLap.map(redeal), deck },
    steps: steps.map((events) => events.flatMap(disguised)),
  };
}
