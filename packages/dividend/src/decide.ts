import { cleanText, type Actor, type Context, type Decision, type SeatId } from '@parlour/engine';
import { whyBadClue, whyTooLong } from './check/refusals';
import { moveOn } from './deal';
import { whyNot } from './permission';
import type { DividendAction, DividendEvent, Session } from './session';
import type { DividendShape } from './shape';

export function decide(
  session: Session,
  actor: Actor,
  action: DividendAction,
  { chance }: Context<DividendShape>,
): Decision<DividendEvent> {
  const refusal = whyNot(session, actor, action);
  if (refusal) return refusal;
  if (action.type === 'next') return [moveOn(session, chance)];
  if (action.type === 'pass' || actor.seat === null) {
    // Passing is all that `whyNot` leaves to a host who has no seat.
    return [{ type: 'passed', by: actor.seat === session.round.decoder ? 'decoder' : 'host' }];
  }
  return outcome(session, actor.seat, action);
}

function outcome(
  { round, players }: Session,
  by: SeatId,
  action: Exclude<DividendAction, { type: 'pass' | 'next' }>,
): Decision<DividendEvent> {
  switch (action.type) {
    case 'write': {
      const { channel } = action;
      const text = cleanText(action.text);
      return whyBadClue(text, channel, round.target) ?? [{ type: 'sealed', channel, by, text }];
    }
    case 'draft': {
      const text = cleanText(action.text);
      return whyTooLong(text) ?? [{ type: 'drafted', channel: action.channel, text }];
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
      return [{ type: 'bought', channel: action.channel }];
    case 'guess':
      return [{ type: 'guessed', object: action.object }];
    case 'challenge': {
      const challenged = { type: 'challenged', channel: action.channel, by } as const;
      const ownClue = round.slips[action.channel].writer === by;
      return ownClue ? [challenged, { type: 'ruled', upheld: true, by }] : [challenged];
    }
    case 'rule':
      return [{ type: 'ruled', upheld: action.upheld, by }];
    case 'withdraw':
      return [{ type: 'withdrawn' }];
  }
}
