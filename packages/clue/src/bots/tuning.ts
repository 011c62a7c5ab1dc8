/** The master's judgement, as numbers. `scripts/tune.ts` searches them against a mixed field. */
export const TUNING = {
  /** The odds that a rival holds a card, times this when they first name it. */
  namesOwn: 0.1,
  /** What each earlier try adds to that: with a kind solved, people name their own card. */
  namesOwnLater: 0.1,
  /** The odds that a card was the one shown to a rival, times this if they ask for it again. */
  asksAgain: 0.25,
  /** The odds that a card is in the envelope grow by this for each earlier try of whoever names it. */
  closingIn: 0.04,
  /** How much of those holds for a room, which is not freely chosen. */
  roomHunch: 0.55,

  /** News of the room against news of a suspect or weapon. */
  roomWeight: 1.45,
  /** The power of a kind's doubt by which news of it is weighed: the slowest kind decides. */
  laggard: 0.85,
  /** News of who holds what, against news of the envelope. */
  handWeight: 0.13,
  /** How much likelier a rival is to show a card that they have shown before. */
  showsAgain: 5,
  /** The worth of naming a card, for its odds of being in the envelope. */
  greed: 0.55,

  /** The worth of summoning a rival, and what it gains... */
  summons: -0.12,
  /** ...if they have tried that room already, */
  summonsBack: 0.4,
  /** ...if it gives them a secret passage, */
  summonsToCorner: -0.2,
  /** ...by the odds that it is the room of the crime. */
  summonsToCrime: -0.25,

  /** How the route is planned: see `Wishes`. */
  discount: 0.78,
  foresight: 0.65,

  /** The chance to win by playing on, if no rival wins in the coming round. */
  prospects: 0.85,
  /** The chance that a rival wins in a round, and what it gains if they follow the table. */
  threat: 0.04,
  keenThreat: 0.17,
  /** How much a suggestion that nobody disproved adds to its maker's chance. */
  unanswered: 0.1,
};

export type Tuning = Readonly<typeof TUNING>;
