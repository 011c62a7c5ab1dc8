import { cleanText, type Decision, type Refusal, type SeatId } from '@parlour/engine';
import { CHANNEL_IDS, type Channel } from '../channels';
import type { Penning } from '../choices';
import type { LapEvent, Slip } from '../events';
import { MOST_REWRITES, REFUSALS } from '../refusals';
import type { Session } from '../session';
import type { Shelf } from '../shelf';
import { whyNotText } from '../wording';

/** A slip of the lap that is being written, with what its writer may know of its round. */
export interface LapSlip extends Slip {
  readonly round: number;
  readonly decoder: SeatId;
  readonly channel: Channel;
  readonly target: string;
}

/** Channel by channel. A leaver's are left out: nobody can change those. */
export function slipsOf(session: Session, writers = session.players): LapSlip[] {
  const found: LapSlip[] = [];
  for (const channel of CHANNEL_IDS) {
    session.ahead.forEach(({ decoder, target, slips }, index) => {
      const { writer, text, sealed } = slips[channel];
      const round = session.ledger.length + 1 + index;
      if (writers.includes(writer))
        found.push({ writer, text, sealed, round, decoder, channel, target });
    });
  }
  return found;
}

export function stillWriting({ ahead, players }: Session): SeatId[] {
  return players.filter((seat) =>
    ahead.some(({ slips }) =>
      CHANNEL_IDS.some((channel) => slips[channel].writer === seat && !slips[channel].sealed),
    ),
  );
}

export function whyNotPen(session: Session, seat: SeatId, action: Penning): Refusal | null {
  const round = session.ahead.find(({ slips }) => slips[action.channel].writer === seat);
  if (!round) return REFUSALS.noSuchSlip;
  const { sealed } = round.slips[action.channel];
  if (action.type !== 'reopen') return sealed ? REFUSALS.slipSealed : null;
  if (!sealed) return REFUSALS.slipUnsealed;
  // Counted for each writer, since nobody may learn what another does with their slips.
  return (session.reopenings[seat] ?? 0) >= MOST_REWRITES ? REFUSALS.rewritesUsed : null;
}

function penned({ decoder, channel, writer }: LapSlip, text: string, sealed: boolean): LapEvent {
  return { type: 'penned', decoder, channel, slip: { writer, text, sealed } };
}

export function pen(
  session: Session,
  seat: SeatId,
  action: Penning,
  shelf: Shelf,
): Decision<LapEvent> {
  const slips = slipsOf(session);
  const own = slips.find(({ writer, channel }) => writer === seat && channel === action.channel);
  if (!own) return REFUSALS.noSuchSlip;
  if (action.type === 'reopen') return [penned(own, own.text, false)];

  const text = cleanText(action.text);
  const refusal = whyNotText(session, { ...action, text }, own.target, shelf);
  if (refusal) return refusal;
  if (action.type === 'draft') return [penned(own, text, false)];
  const last = slips.every((slip) => slip.sealed || slip === own);
  return last ? [penned(own, text, true), { type: 'round-opened' }] : [penned(own, text, true)];
}

/** A draft that draws neither a refusal nor a warning is sealed as it stands. */
export function closeWriting(session: Session, shelf: Shelf): LapEvent[] {
  const { mode, language } = session;
  const check = shelf.checkOf(language);
  const sound = slipsOf(session).filter(({ sealed, text, channel, target }) => {
    const order = { channel, target, mode, rhymes: shelf.rhymesOf(target, language) };
    return !sealed && !check.whyBad(text, order) && check.warnings(text, order).length === 0;
  });
  return [...sound.map((slip) => penned(slip, slip.text, true)), { type: 'round-opened' }];
}
