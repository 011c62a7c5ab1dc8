import type { Actor, Refusal, SeatId } from '@parlour/engine';
import { CHANNEL_IDS, whyUnavailable, type Channel } from './channels';
import { isPenning, type DividendAction } from './choices';
import { whyNotPen } from './futures/writing';
import { MOST_NOTES, MOST_REWRITES, REFUSALS, WRONG_PHASE } from './refusals';
import { helps, shopOf, type Phase, type Session } from './session';

type ActionType = DividendAction['type'];

const PHASES_OF: Readonly<Record<ActionType, readonly Phase[]>> = {
  write: ['writing'],
  draft: ['writing'],
  take: ['writing'],
  reopen: ['writing', 'shopping'],
  note: ['writing', 'shopping', 'last-call', 'reveal'],
  'close-writing': ['writing'],
  buy: ['shopping'],
  guess: ['shopping', 'last-call'],
  pass: ['shopping', 'last-call'],
  hunch: ['shopping', 'last-call'],
  challenge: ['shopping', 'last-call', 'reveal'],
  rule: ['shopping', 'last-call', 'reveal'],
  withdraw: ['shopping', 'last-call', 'reveal'],
  next: ['reveal'],
};

/** Everything but the wording of a clue. The role comes first, so no secret reaches the decoder. */
export function whyNot(session: Session, actor: Actor, action: DividendAction): Refusal | null {
  if (session.mode === 'futures') {
    if (action.type === 'take' || action.type === 'note') {
      return plays(session, actor.seat) ? REFUSALS.classicOnly : REFUSALS.notPlaying;
    }
    if (isPenning(action)) {
      if (!plays(session, actor.seat)) return REFUSALS.notPlaying;
      return session.phase === 'writing'
        ? whyNotPen(session, actor.seat, action)
        : WRONG_PHASE[session.phase];
    }
  }
  return (
    whyNotYours(session, actor, action) ??
    whyNotNow(session, action.type) ??
    whyNotThat(session, action)
  );
}

function plays({ players }: Session, seat: SeatId | null): seat is SeatId {
  return seat !== null && players.includes(seat);
}

function whyNotYours(
  session: Session,
  { seat, host }: Actor,
  action: DividendAction,
): Refusal | null {
  const { mode, round } = session;
  const playing = plays(session, seat);
  const decoding = playing && seat === round.decoder;
  const helping = playing && helps(session, seat);
  switch (action.type) {
    case 'write':
    case 'draft':
      if (!helping) return REFUSALS.helpersOnly;
      return round.slips[action.channel].writer === seat ? null : REFUSALS.notYourSlip;
    case 'take':
    case 'reopen':
    case 'note':
      return helping ? null : REFUSALS.helpersOnly;
    case 'close-writing':
      return host ? null : REFUSALS.hostCloses;
    case 'hunch':
      return playing && !decoding && !helping ? null : REFUSALS.onlookersOnly;
    case 'buy':
    case 'guess':
      return decoding ? null : REFUSALS.decoderOnly;
    case 'pass':
    case 'next':
      return decoding || host ? null : REFUSALS.decoderOrHost;
    case 'challenge':
      return playing ? null : REFUSALS.notPlaying;
    case 'rule':
      if (!helping) return mode === 'futures' ? REFUSALS.authorsOnly : REFUSALS.helpersOnly;
      return round.challenge?.by === seat ? REFUSALS.ownChallenge : null;
    case 'withdraw':
      if (!playing) return REFUSALS.notPlaying;
      return round.challenge && round.challenge.by !== seat ? REFUSALS.notChallenger : null;
  }
}

/** In Classic, nobody need wait for clues that cannot be bought. */
export function mayGuessEarly({ mode, phase, purse }: Session): boolean {
  return mode === 'classic' && phase === 'writing' && purse === 0;
}

function whyNotNow(session: Session, type: ActionType): Refusal | null {
  const { mode, phase, round } = session;
  if (mode === 'classic' && type === 'close-writing') return REFUSALS.futuresOnly;
  if (mayGuessEarly(session) && (type === 'guess' || type === 'pass')) return null;
  if (!PHASES_OF[type].includes(phase)) return WRONG_PHASE[phase];
  if (type === 'rule' || type === 'withdraw') return round.challenge ? null : REFUSALS.noChallenge;
  return round.challenge && type !== 'note' ? REFUSALS.challengeOpen : null;
}

function whyNotThat(session: Session, action: DividendAction): Refusal | null {
  const { round } = session;
  switch (action.type) {
    case 'write':
    case 'draft':
    case 'take':
      return round.slips[action.channel].sealed ? REFUSALS.slipSealed : null;
    case 'reopen':
      if (!round.slips[action.channel].sealed) return REFUSALS.slipUnsealed;
      if (round.rewrites >= MOST_REWRITES) return REFUSALS.rewritesUsed;
      return round.shopOpened && whyUnavailable(shopOf(session), action.channel)
        ? REFUSALS.notOnSale
        : null;
    case 'note':
      return round.notes.length < MOST_NOTES ? null : REFUSALS.notesFull;
    case 'buy':
      return whyUnavailable(shopOf(session), action.channel);
    case 'guess':
    case 'hunch':
      return round.board.objects.includes(action.object) ? null : REFUSALS.notOnBoard;
    case 'challenge':
      if (shopOf(session).channels[action.channel].state !== 'open') return REFUSALS.notBought;
      return round.challenged.includes(action.channel) ? REFUSALS.challenged : null;
    default:
      return null;
  }
}

/** The channels that whoever has the right to could reopen, or challenge, now. */
export function channelsOpenTo(session: Session, type: 'reopen' | 'challenge'): Channel[] {
  if (whyNotNow(session, type)) return [];
  return CHANNEL_IDS.filter((channel) => !whyNotThat(session, { type, channel }));
}

/** One action for each thing that `whyNot` tells apart, the choice of object aside. */
const SAMPLES: readonly DividendAction[] = [
  ...CHANNEL_IDS.flatMap((channel): DividendAction[] => [
    { type: 'write', channel, text: '' },
    { type: 'draft', channel, text: '' },
    { type: 'take', channel },
    { type: 'reopen', channel },
    { type: 'buy', channel },
    { type: 'challenge', channel },
  ]),
  { type: 'note', text: '' },
  { type: 'pass' },
  { type: 'rule', upheld: true },
  { type: 'withdraw' },
  { type: 'next' },
  { type: 'close-writing' },
];

export function can(session: Session, actor: Actor): ActionType[] {
  const [object = ''] = session.round.board.objects;
  const picks: DividendAction[] = [
    { type: 'guess', object },
    { type: 'hunch', object },
  ];
  const allowed = [...SAMPLES, ...picks].filter((action) => !whyNot(session, actor, action));
  return [...new Set(allowed.map(({ type }) => type))].sort();
}
