import type { SeatId } from '@parlour/engine';
import { CHANNEL_IDS } from '../channels';
import { helps, type Session } from '../session';
import type { FuturesMe } from '../shape';
import type { Shelf } from '../shelf';
import { slipsOf } from './writing';

export function futuresMe(session: Session, seat: SeatId, shelf: Shelf): FuturesMe {
  const { phase, round, language } = session;
  if (phase === 'writing') {
    const orders = slipsOf(session)
      .filter(({ writer }) => writer === seat)
      .map(({ round, decoder, channel, target, text, sealed }) => {
        const rhymes = shelf.rhymesOf(target, language).split(' ').filter(Boolean);
        return { round, decoder, channel, target, text, sealed, rhymes };
      });
    return { role: 'writer', orders };
  }
  if (seat === round.decoder) return { role: 'decoder' };
  if (!helps(session, seat)) return { role: 'onlooker', hunch: round.hunches[seat] ?? null };
  const wrote = CHANNEL_IDS.filter((channel) => round.slips[channel].writer === seat).map(
    (channel) => ({ channel, text: round.slips[channel].text }),
  );
  return { role: 'author', target: round.target, wrote };
}
