import { cleanText, type Actor, type Chance, type Decision, type SeatId } from '@parlour/engine';
import { CHANNELS, POINTS_FOR_A_RIGHT_GUESS } from './channels';
import { isPenning, type DividendAction } from './choices';
import { moveOn } from './deal';
import type { DividendEvent, Move } from './events';
import { closeWriting, pen } from './futures/writing';
import { whyNot } from './permission';
import { helps, judgesOf, type Session } from './session';
import type { Shelf } from './shelf';
import { whyNotText } from './wording';

export function decide(
  session: Session,
  actor: Actor,
  action: DividendAction,
  chance: Chance,
  shelf: Shelf,
): Decision<DividendEvent> {
  const refusal = whyNot(session, actor, action);
  if (refusal) return refusal;
  if (action.type === 'next') return [moveOn(session, chance)];
  if (action.type === 'close-writing') return closeWriting(session, shelf);
  if (action.type === 'pass' || actor.seat === null) {
    // Passing is all that `whyNot` leaves to a host who has no seat.
    return [{ type: 'passed', by: actor.seat === session.round.decoder ? 'decoder' : 'host' }];
  }
  if (session.mode === 'futures' && isPenning(action))
    return pen(session, actor.seat, action, shelf);
  return outcome(session, actor.seat, action, shelf);
}

/** In Futures, a challenge that no author can rule on stands only if it is an author's. */
export function rulingByDefault(session: Session, challenger: SeatId): Move[] {
  if (session.mode === 'classic' || judgesOf(session, challenger).length > 0) return [];
  const upheld = helps(session, challenger);
  return [{ type: 'ruled', upheld, by: upheld ? challenger : null }];
}

function outcome(
  session: Session,
  by: SeatId,
  action: Exclude<DividendAction, { type: 'pass' | 'next' | 'close-writing' }>,
  shelf: Shelf,
): Decision<DividendEvent> {
  const { round, players } = session;
  switch (action.type) {
    case 'write':
    case 'draft': {
      const { type, channel } = action;
      const text = cleanText(action.text);
      const refusal = whyNotText(session, { type, channel, text }, round.target, shelf);
      if (refusal) return refusal;
      return [
        type === 'write'
          ? { type: 'sealed', channel, by, text }
          : { type: 'drafted', channel, text },
      ];
    }
    case 'take':
      return [{ type: 'handed', channel: action.channel, to: by }];
    case 'reopen': {
      const { channel } = action;
      const reopened = { type: 'reopened', channel, by } as const;
      const writerHasLeft = !players.includes(round.slips[channel].writer);
      return writerHasLeft ? [reopened, { type: 'handed', channel, to: by }] : [reopened];
    }
    case 'note':
      return [{ type: 'noted', by, text: action.text }];
    case 'buy':
      return [{ type: 'bought', channel: action.channel, paid: CHANNELS[action.channel].price }];
    case 'guess': {
      const points = action.object === round.target ? POINTS_FOR_A_RIGHT_GUESS : 0;
      return [{ type: 'guessed', object: action.object, points }];
    }
    case 'hunch':
      return [{ type: 'hunched', by, object: action.object }];
    case 'challenge': {
      const challenged = { type: 'challenged', channel: action.channel, by } as const;
      const ownClue = round.slips[action.channel].writer === by;
      return ownClue
        ? [challenged, { type: 'ruled', upheld: true, by }]
        : [challenged, ...rulingByDefault(session, by)];
    }
    case 'rule':
      return [{ type: 'ruled', upheld: action.upheld, by }];
    case 'withdraw':
      return [{ type: 'withdrawn' }];
  }
}
