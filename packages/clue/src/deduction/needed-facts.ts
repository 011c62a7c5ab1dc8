import { handsOf } from './constraints';
import { denialOf, type Claim, type Fact, type Position } from './facts';
import { findDeal } from './find-deal';

/** Whether no deal fits the facts and goes against the claim. */
export function proves({ players, facts }: Position, claim: Claim): boolean {
  return !findDeal(handsOf({ players, facts: [...facts, denialOf(claim)] }));
}

/** Facts that prove a true claim, with none to spare. Long runs go first, as a file can hold thousands. */
export function neededFacts({ players, facts }: Position, claim: Claim): readonly Fact[] {
  let kept = facts;
  for (let run = 2 ** Math.floor(Math.log2(facts.length)); run >= 1; run /= 2) {
    for (let end = kept.length; end > 0; end -= run) {
      const fewer = [...kept.slice(0, Math.max(end - run, 0)), ...kept.slice(end)];
      if (proves({ players, facts: fewer }, claim)) kept = fewer;
    }
  }
  return kept;
}
