export type { Cell, Claim, Fact, Holder, Position } from './facts';
export { positionOf, type PrivateSight, type PublicSight } from './sight';
export { solve, type Odds } from './solve';
export { explain, type Explanation, type Step } from './explain';
