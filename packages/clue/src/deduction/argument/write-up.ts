import type { Claim } from '../facts';
import { cardAt } from '../numbering';
import { cutDown } from './cut-down';
import type { Explanation, Line, Statement } from './lines';
import { endsSupposition, reasonFor, type Premise, type Reason } from './reason';
import type { Column } from './worksheet';

/** Puts the reason for a claim into lines, each cut down to what the others use of it. */
export function writeUp(claim: Claim, premise: Premise, columns: readonly Column[]): Explanation {
  const { holder, card, holds } = claim;
  // That a card is in one place goes without saying, unless it is the whole point.
  const last =
    holds || !saysHeld(premise.reason.statement)
      ? premise.reason
      : reasonFor({ type: 'step', rule: 'held-elsewhere', holder, cards: [card], holds }, [
          premise,
        ]);

  const order = readingOrder(last);
  const lines = order.map(({ statement, premises, supposed }): Line => {
    const from = new Set(premises.map(({ reason }) => order.indexOf(reason)));
    const cells = premises.flatMap(({ reason, square }) =>
      square
        ? {
            line: order.indexOf(reason),
            holder: columns[square.holder]?.holder ?? '',
            card: cardAt(square.card),
          }
        : [],
    );
    return { ...statement, from: [...from].sort((one, other) => one - other), cells, supposed };
  });
  const used = [...lines.flatMap(({ cells }) => cells), { line: lines.length - 1, holder, card }];
  return { claim, lines: lines.map((line, at) => cutDown(line, at, used)) };
}

function saysHeld(statement: Statement): boolean {
  if (statement.type === 'seen') return ['has', 'shown'].includes(statement.facts[0].type);
  return statement.type === 'step' && statement.holds;
}

/** What was seen comes just before the step that uses it, and a supposition is never interrupted. */
function readingOrder(last: Reason): Reason[] {
  const order = new Set<Reason>();
  const isSeen = ({ statement }: Reason): boolean => statement.type === 'seen';
  const premisesOf = ({ premises }: Reason): Reason[] => premises.map(({ reason }) => reason);

  function groundwork(reason: Reason): void {
    for (const premise of premisesOf(reason)) {
      if (premise.supposed) groundwork(premise);
      else if (!isSeen(premise)) read(premise);
    }
  }

  function read(reason: Reason): void {
    if (order.has(reason)) return;
    const premises = premisesOf(reason);
    if (endsSupposition(reason.statement)) {
      groundwork(reason);
      premises.forEach(read);
    } else {
      const deduced = premises.filter((premise) => !isSeen(premise));
      deduced.sort((one, other) => other.effort - one.effort).forEach(read);
      premises.forEach(read);
    }
    order.add(reason);
  }

  read(last);
  return [...order];
}
