import type { SeatId } from '@parlour/engine';
import { CHANNEL_IDS } from '../channels';
import { helps, type Session } from '../session';
import type { FuturesMe } from '../shape';
import type { Shelf } from '../shelf';
import { slipsOf } from './writing';

const MOST_LISTS = 2000;
/** Every writer's view is cut after every move, with hundreds of rhymes for each slip. */
const lists = new Map<string, readonly string[]>();

function listOf(words: string): readonly string[] {
  if (lists.size >= MOST_LISTS) lists.clear();
  const list = lists.get(words) ?? words.split(' ').filter(Boolean);
  lists.set(words, list);
  return list;
}

export function futuresMe(session: Session, seat: SeatId, shelf: Shelf): FuturesMe {
  const { phase, round, language } = session;
  if (phase === 'writing') {
    const orders = slipsOf(session, [seat]).map(
      ({ round, decoder, channel, target, text, sealed }) => {
        const rhymes = listOf(shelf.rhymesOf(target, language));
        return { round, decoder, channel, target, text, sealed, rhymes };
      },
    );
    return { role: 'writer', orders };
  }
  if (seat === round.decoder) return { role: 'decoder' };
  if (!helps(session, seat)) return { role: 'onlooker', hunch: round.hunches[seat] ?? null };
  const wrote = CHANNEL_IDS.filter((channel) => round.slips[channel].writer === seat).map(
    (channel) => ({ channel, text: round.slips[channel].text }),
  );
  return { role: 'author', target: round.target, wrote };
}
