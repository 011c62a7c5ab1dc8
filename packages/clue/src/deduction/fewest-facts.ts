import type { CardSet } from './card-sets';
import { fits, handsOf, type Hand } from './constraints';
import type { Claim, Fact, Position } from './facts';
import { findDeal } from './find-deal';
import { hittingSet } from './hitting-set';

/** Work is counted and not timed, so that the same position always gets the same proof. */
const STEPS = 400_000;
const STEPS_PER_DEAL = 40;

export interface Proof {
  /** In the position's order. None can be left out. */
  readonly facts: readonly Fact[];
  /** No shorter list proves it. False only where the search for one was cut short. */
  readonly fewest: boolean;
}

/** Null if the position does not prove the claim. */
export function fewestFacts(position: Position, claim: Claim): Proof | null {
  const denial: Fact = {
    type: claim.holds ? 'lacks' : 'has',
    holder: claim.holder,
    card: claim.card,
  };
  const proof = search(position, denial);
  return proof && { ...proof, facts: gather(position, proof.facts, denial) };
}

/** Of proofs as short, the easiest to follow cites the passes of few suggestions. */
function gather({ players, facts: all }: Position, proof: readonly Fact[], denial: Fact): Fact[] {
  const passes = all.flatMap((fact) => (fact.type === 'passed' ? fact : []));
  const spread = (facts: readonly Fact[]): number =>
    new Set(facts.flatMap((fact) => ('entry' in fact ? fact.entry : []))).size;
  let cited = proof;
  for (const entry of new Set(passes.map((pass) => pass.entry))) {
    let gathered = cited;
    for (const pass of passes.filter((each) => each.entry === entry)) {
      const swaps = gathered.flatMap((old, at) =>
        old.type === 'passed' && old.holder === pass.holder ? [gathered.with(at, pass)] : [],
      );
      const proves = (facts: Fact[]): boolean =>
        !findDeal(handsOf({ players, facts: [...facts, denial] }));
      gathered = swaps.find(proves) ?? gathered;
    }
    if (spread(gathered) < spread(cited)) cited = gathered;
  }
  return all.filter((fact) => cited.includes(fact));
}

/**
 * Any deal against the claim breaks some facts, and every proof must cite one of those. So take the
 * fewest facts that answer all such deals found so far, and look for one more, until there is none.
 */
function search({ players, facts: all }: Position, denial: Fact): Proof | null {
  const { facts, demands } = distinctFacts({ players, facts: all });
  const allowance = { steps: STEPS };
  const cited = (numbers: readonly number[]): Fact[] =>
    numbers.toSorted((a, b) => a - b).flatMap((number) => facts[number] ?? []);

  function dealAgainst(numbers: readonly number[]): CardSet[] | null {
    allowance.steps -= STEPS_PER_DEAL;
    return findDeal(handsOf({ players, facts: [...cited(numbers), denial] }));
  }

  /** Bends a deal to agree with as many more facts as it can, and returns those that it breaks. */
  function brokenBy(first: CardSet[]): number[] {
    let deal = first;
    const agrees = (number: number): boolean =>
      demands[number]?.every((hand, holder) => fits(hand, deal[holder] ?? 0)) ?? true;
    let kept = everything.filter(agrees);
    return everything.filter((number) => {
      if (kept.includes(number)) return false;
      const better = dealAgainst([...kept, number]);
      if (!better) return true;
      deal = better;
      kept = everything.filter(agrees);
      return false;
    });
  }

  const everything = facts.map((_, number) => number);
  if (dealAgainst(everything)) return null;
  const pared = everything.reduceRight((kept, number) => {
    const without = kept.filter((other) => other !== number);
    return dealAgainst(without) ? kept : without;
  }, everything);

  const objections: number[][] = [];
  for (let size = 0; size < pared.length;) {
    const attempt = hittingSet(objections, size, allowance);
    if (attempt) {
      const deal = dealAgainst(attempt);
      if (!deal) return { facts: cited(attempt), fewest: true };
      objections.push(brokenBy(deal));
    } else if (allowance.steps > 0) size++;
    else return { facts: cited(pared), fewest: false };
  }
  return { facts: cited(pared), fewest: true };
}

/** The first of each set of facts that say the same, and what each demands of the hands. */
function distinctFacts({ players, facts }: Position): { facts: Fact[]; demands: Hand[][] } {
  const first = new Map<string, { fact: Fact; demand: Hand[] }>();
  for (const fact of facts) {
    const demand = handsOf({ players, facts: [fact] });
    const key = JSON.stringify(demand);
    if (!first.has(key)) first.set(key, { fact, demand });
  }
  const kept = [...first.values()];
  return { facts: kept.map(({ fact }) => fact), demands: kept.map(({ demand }) => demand) };
}
