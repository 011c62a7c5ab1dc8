import { forbidden, illegal, type Refusal } from '@parlour/engine';
import type { Phase } from './session';

export const MOST_NOTES = 200;
/** Far above any real round. Each is stored, and the log must not grow without end. */
export const MOST_REWRITES = 100;

export const WRONG_PHASE: Readonly<Record<Phase, Refusal>> = {
  writing: illegal('still-writing', 'The clues are still being written.'),
  shopping: illegal('shop-is-open', 'Not while the decoder is choosing.'),
  'last-call': illegal('last-call', 'Time is up: only a guess or a pass is left.'),
  reveal: illegal('round-is-over', 'This round has been played.'),
  over: illegal('session-is-over', 'The session is over.'),
};

export const REFUSALS = {
  notPlaying: forbidden('not-playing', 'Only a player in this session can do that.'),
  helpersOnly: forbidden('helpers-only', 'Only a helper can do that.'),
  decoderOnly: forbidden('decoder-only', 'Only the decoder can do that.'),
  decoderOrHost: forbidden('decoder-or-host', 'Only the decoder or the host can do that.'),
  notYourSlip: forbidden('not-your-slip', 'Another helper has that slip.'),
  ownChallenge: forbidden('own-challenge', 'Another helper must rule on your challenge.'),
  notChallenger: forbidden('not-challenger', 'Only the challenger can withdraw.'),
  challengeOpen: illegal('challenge-open', 'The challenge must be settled first.'),
  noChallenge: illegal('no-challenge', 'No clue is being challenged.'),
  slipSealed: illegal('slip-sealed', 'That slip is sealed.'),
  slipUnsealed: illegal('slip-unsealed', 'That slip is not sealed.'),
  notOnSale: illegal('not-on-sale', 'Only a clue that can still be bought is rewritten.'),
  rewritesUsed: illegal('rewrites-used', 'No more clues can be rewritten in this round.'),
  notBought: illegal('not-bought', 'Only a clue that is paid for can be challenged.'),
  challenged: illegal('already-challenged', 'That clue has already been challenged.'),
  notOnBoard: illegal('not-on-board', 'That object is not on the board.'),
  notesFull: illegal('notes-full', `A round has room for ${MOST_NOTES} notes.`, {
    most: MOST_NOTES,
  }),
  noSuchSlip: forbidden('no-such-slip', 'You have no such slip: its round has been dropped.'),
  hostCloses: forbidden('host-closes', 'Only the host can end the writing.'),
  onlookersOnly: forbidden('onlookers-only', 'Only an onlooker can have a hunch.'),
  authorsOnly: forbidden('authors-only', 'Only someone who wrote for this round can rule.'),
  classicOnly: illegal('classic-only', 'Futures has no notes, and no taking over.'),
  futuresOnly: illegal('futures-only', 'In Classic, the shop opens when every slip is sealed.'),
} satisfies Record<string, Refusal>;
