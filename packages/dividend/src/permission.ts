import { forbidden, illegal, type Actor, type Refusal } from '@parlour/engine';
import { CHANNEL_IDS, whyUnavailable, type Channel } from './channels';
import { shopOf, type DividendAction, type Phase, type Session } from './session';

const MOST_NOTES = 200;
/** Far above any real round. Each is a move in the record, which must not grow without end. */
const MOST_REWRITES = 100;

type ActionType = DividendAction['type'];

const PHASES_OF: Readonly<Record<ActionType, readonly Phase[]>> = {
  write: ['writing'],
  draft: ['writing'],
  take: ['writing'],
  reopen: ['writing', 'shopping'],
  note: ['writing', 'shopping', 'last-call', 'reveal'],
  buy: ['shopping'],
  guess: ['shopping', 'last-call'],
  pass: ['shopping', 'last-call'],
  challenge: ['shopping', 'last-call', 'reveal'],
  rule: ['shopping', 'last-call', 'reveal'],
  withdraw: ['shopping', 'last-call', 'reveal'],
  next: ['reveal'],
};

const WRONG_PHASE: Readonly<Record<Phase, Refusal>> = {
  writing: illegal('still-writing', 'The clues are still being written.'),
  shopping: illegal('shop-is-open', 'Not while the decoder is choosing.'),
  'last-call': illegal('last-call', 'Time is up: only a guess or a pass is left.'),
  reveal: illegal('round-is-over', 'This round has been played.'),
  over: illegal('session-is-over', 'The session is over.'),
};

const NOT_PLAYING = forbidden('not-playing', 'Only a player in this session can do that.');
const HELPERS_ONLY = forbidden('helpers-only', 'Only a helper can do that.');
const DECODER_ONLY = forbidden('decoder-only', 'Only the decoder can do that.');
const DECODER_OR_HOST = forbidden('decoder-or-host', 'Only the decoder or the host can do that.');
const NOT_YOUR_SLIP = forbidden('not-your-slip', 'Another helper has that slip.');
const OWN_CHALLENGE = forbidden('own-challenge', 'Another helper must rule on your challenge.');
const NOT_CHALLENGER = forbidden('not-challenger', 'Only the challenger can withdraw.');
const CHALLENGE_OPEN = illegal('challenge-open', 'The challenge must be settled first.');
const NO_CHALLENGE = illegal('no-challenge', 'No clue is being challenged.');
const SLIP_SEALED = illegal('slip-sealed', 'That slip is sealed.');
const SLIP_UNSEALED = illegal('slip-unsealed', 'That slip is not sealed.');
const NOT_ON_SALE = illegal('not-on-sale', 'Only a clue that can still be bought is rewritten.');
const REWRITES_USED = illegal('rewrites-used', 'No more clues can be rewritten in this round.');
const NOT_BOUGHT = illegal('not-bought', 'Only a clue that is paid for can be challenged.');
const CHALLENGED = illegal('already-challenged', 'That clue has already been challenged.');
const NOT_ON_BOARD = illegal('not-on-board', 'That object is not on the board.');
const NOTES_FULL = illegal('notes-full', `A round has room for ${MOST_NOTES} notes.`);

/** Everything but the wording of a clue. The role comes first, so no secret reaches the decoder. */
export function whyNot(session: Session, actor: Actor, action: DividendAction): Refusal | null {
  return (
    whyNotYours(session, actor, action) ??
    whyNotNow(session, action.type) ??
    whyNotThat(session, action)
  );
}

function whyNotYours(
  { players, round }: Session,
  { seat, host }: Actor,
  action: DividendAction,
): Refusal | null {
  const playing = seat !== null && players.includes(seat);
  const decoding = playing && seat === round.decoder;
  const helping = playing && !decoding;
  switch (action.type) {
    case 'write':
    case 'draft':
      if (!helping) return HELPERS_ONLY;
      return round.slips[action.channel].writer === seat ? null : NOT_YOUR_SLIP;
    case 'take':
    case 'reopen':
    case 'note':
      return helping ? null : HELPERS_ONLY;
    case 'buy':
    case 'guess':
      return decoding ? null : DECODER_ONLY;
    case 'pass':
    case 'next':
      return decoding || host ? null : DECODER_OR_HOST;
    case 'challenge':
      return playing ? null : NOT_PLAYING;
    case 'rule':
      if (!helping) return HELPERS_ONLY;
      return round.challenge?.by === seat ? OWN_CHALLENGE : null;
    case 'withdraw':
      if (!playing) return NOT_PLAYING;
      return round.challenge && round.challenge.by !== seat ? NOT_CHALLENGER : null;
  }
}

function whyNotNow({ phase, round }: Session, type: ActionType): Refusal | null {
  if (!PHASES_OF[type].includes(phase)) return WRONG_PHASE[phase];
  if (type === 'rule' || type === 'withdraw') return round.challenge ? null : NO_CHALLENGE;
  return round.challenge && type !== 'note' ? CHALLENGE_OPEN : null;
}

function whyNotThat(session: Session, action: DividendAction): Refusal | null {
  const { round } = session;
  switch (action.type) {
    case 'write':
    case 'draft':
    case 'take':
      return round.slips[action.channel].sealed ? SLIP_SEALED : null;
    case 'reopen':
      if (!round.slips[action.channel].sealed) return SLIP_UNSEALED;
      if (round.rewrites >= MOST_REWRITES) return REWRITES_USED;
      return round.shopOpened && whyUnavailable(shopOf(session), action.channel)
        ? NOT_ON_SALE
        : null;
    case 'note':
      return round.notes.length < MOST_NOTES ? null : NOTES_FULL;
    case 'buy':
      return whyUnavailable(shopOf(session), action.channel);
    case 'guess':
      return round.board.objects.includes(action.object) ? null : NOT_ON_BOARD;
    case 'challenge':
      if (shopOf(session).channels[action.channel].state !== 'open') return NOT_BOUGHT;
      return round.challenged.includes(action.channel) ? CHALLENGED : null;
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
];

export function can(session: Session, actor: Actor): string[] {
  const guess: DividendAction = { type: 'guess', object: session.round.board.objects[0] ?? '' };
  const allowed = [...SAMPLES, guess].filter((action) => !whyNot(session, actor, action));
  return [...new Set(allowed.map(({ type }) => type))].sort();
}
