/** The master's judgement, as numbers. `scripts/tune.ts` searches them against a mixed field. */
export const TUNING = {
  /** The odds that a rival holds a card, times this when they first name it. */
  namesOwn: 0.4,
  /** The odds that a card was the one shown to a rival, times this if they ask for it again. */
  asksAgain: 0.5,
  /** The odds that a card is in the envelope grow by this for each earlier try of whoever names it. */
  closingIn: 0.05,
  /** How much of those three holds for a room, which is not freely chosen. */
  roomHunch: 0.5,

  /** News of the room against news of a suspect or weapon. */
  roomWeight: 1.4,
  /** The power of a kind's doubt by which news of it is weighed: the slowest kind decides. */
  laggard: 0.3,
  /** News of who holds what, against news of the envelope. */
  handWeight: 0.1,
  /** How much likelier a rival is to show a card that they have shown before. */
  showsAgain: 3,
  /** The cost of pointing rivals at the envelope, by naming its cards and drawing passes. */
  giveaway: 0.05,
  /** The worth of summoning a rival to a room that is of no use to them, or the cost if it is. */
  summons: 0.03,

  discount: 0.7,
  foresight: 0.8,

  /** The chance to win by playing on, if no rival wins in the coming round. */
  prospects: 0.95,
  /** The greatest chance that one rival wins in a round, and after how many tries it is half that. */
  threat: 0.15,
  threatTries: 6,
  /** How much a suggestion that nobody disproved adds to its maker's chance. */
  unanswered: 0.1,
};

export type Tuning = Readonly<typeof TUNING>;
