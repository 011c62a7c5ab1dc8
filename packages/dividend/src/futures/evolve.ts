import type { SeatId } from '@parlour/engine';
import { byChannel, CHANNEL_IDS } from '../channels';
import type { LapEvent, Move } from '../events';
import { nextRound, withEmptySlips, withRound } from '../round';
import { isBlank, type Dealt, type Session } from '../session';

/** Stands in for a lap's first round while it is written, so that no view has a secret to hide. */
export function blankBefore([first]: readonly { readonly decoder: SeatId }[]): Dealt {
  if (!first) throw new RangeError('A lap needs a round.');
  const { decoder } = first;
  const board = { id: '', objects: [] };
  return withEmptySlips({ decoder, board, target: '', writers: byChannel(() => decoder) });
}

export function evolveLap(session: Session, event: LapEvent): Session {
  switch (event.type) {
    case 'lap-dealt':
      return {
        ...nextRound(session, 'writing', blankBefore(event.deals)),
        ahead: event.deals.map(withEmptySlips),
        reopenings: {},
        queue: session.queue.slice(event.deals.length),
        deck: session.deck.slice(event.deals.length),
        moves: [...session.moves, { type: 'lap-opened' }],
      };
    case 'penned':
      return pen(session, event);
    case 'round-opened':
      return openRound(session);
    case 'hunched':
      return withRound(session, {
        hunches: { ...session.round.hunches, [event.by]: event.object },
      });
  }
}

function pen(
  session: Session,
  { decoder, channel, slip }: Extract<LapEvent, { type: 'penned' }>,
): Session {
  const { ahead, reopenings } = session;
  const round = ahead.find((other) => other.decoder === decoder);
  const reopened = round?.slips[channel].sealed && !slip.sealed;
  return {
    ...session,
    ahead: ahead.map((other) =>
      other === round ? { ...other, slips: { ...other.slips, [channel]: slip } } : other,
    ),
    reopenings: reopened
      ? { ...reopenings, [slip.writer]: (reopenings[slip.writer] ?? 0) + 1 }
      : reopenings,
  };
}

/** A void slip's text is erased, since it may spell the target. */
function withoutDrafts(round: Dealt): Dealt {
  const slips = byChannel((channel) => {
    const slip = round.slips[channel];
    return slip.sealed ? slip : { ...slip, text: '' };
  });
  return { ...round, slips };
}

function openRound(session: Session): Session {
  const [round, ...ahead] = session.ahead.map(withoutDrafts);
  if (!round) throw new RangeError('The lap has no round left to open.');
  const { decoder, board, target, slips } = round;
  const voided = CHANNEL_IDS.filter((channel) => !slips[channel].sealed);
  const moves: Move[] = [
    {
      type: 'dealt',
      decoder,
      board,
      target,
      writers: byChannel((channel) => slips[channel].writer),
    },
    ...CHANNEL_IDS.filter((channel) => slips[channel].sealed).map((channel): Move => ({
      type: 'sealed',
      channel,
      by: slips[channel].writer,
      text: slips[channel].text,
    })),
  ];
  return {
    ...withRound(nextRound(session, 'shopping', round), { voided, shopOpened: true }),
    ahead,
    moves: [...session.moves, ...moves],
  };
}

export function withoutRoundOf(session: Session, decoder: SeatId): Session {
  const ahead = session.ahead.filter((round) => round.decoder !== decoder);
  const stillWriting = isBlank(session.round) && ahead.length > 0;
  return { ...(stillWriting ? withRound(session, blankBefore(ahead)) : session), ahead };
}
