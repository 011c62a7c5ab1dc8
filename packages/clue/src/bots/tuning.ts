/** The master's judgement, as numbers. `scripts/tune.ts` searches them against a mixed field. */
export const TUNING = {
  /** The odds that a rival holds a card, times this when they first name it. */
  namesOwnCardFactor: 0.1,
  /** What each earlier try adds to that: with a kind solved, people name their own card. */
  namesOwnCardRisePerTry: 0.1,
  /** The odds that a card was the one shown to a rival, times this if they ask for it again. */
  namesShownCardFactor: 0.25,
  /** The odds that a card is in the envelope grow by this for each earlier try of whoever names it. */
  namesEnvelopeCardRisePerTry: 0.04,
  /** How much of those holds for a room, which is not freely chosen. */
  roomHunchStrength: 0.55,

  /** News of the room against news of a suspect or weapon. */
  roomNewsWeight: 1.45,
  /** The power of a kind's doubt by which news of it is weighed: the slowest kind decides. */
  slowestKindBias: 0.85,
  /** News of who holds what, against news of the envelope. */
  handNewsWeight: 0.13,
  /** How much likelier a rival is to show a card that they have shown before. */
  showsSameCardFactor: 5,
  /** The worth of naming a card, for its odds of being in the envelope. */
  envelopeCardWorth: 0.55,

  /** The worth of summoning a rival, and what it gains... */
  summonsWorth: -0.12,
  /** ...if they have tried that room already, */
  summonsToTriedRoomWorth: 0.4,
  /** ...if it gives them a secret passage, */
  summonsToPassageWorth: -0.2,
  /** ...by the odds that it is the room of the crime. */
  summonsToCrimeRoomWorth: -0.25,

  /** How the route is planned: see `Wishes`. */
  worthKeptPerTurn: 0.78,
  laterRoomsWeight: 0.65,

  /** The chance to win by playing on, if no rival wins in the coming round. */
  winChanceIfNoRivalWins: 0.85,
  /** The chance that a rival wins in a round, and what it gains if they follow the table. */
  rivalWinChance: 0.04,
  attentiveRivalExtraChance: 0.17,
  /** How much a suggestion that nobody disproved adds to its maker's chance. */
  unansweredRivalExtraChance: 0.1,
};

export type Tuning = Readonly<typeof TUNING>;
