import { CARDS } from '../../cards';
import { hasAny, setOf } from '../card-sets';
import type { Claim, Position } from '../facts';
import { solve } from '../solve';
import { crowdedHands } from './few-hands';
import type { Explanation, Rule } from './lines';
import { pencilSteps } from './pencil';
import { reasonFor, type Reason } from './reason';
import { usedUpHands } from './used-up';
import { Worksheet } from './worksheet';
import { writeUp } from './write-up';

/** Each supposition works through every unmet answer. A game leaves few, but a file can hold hundreds. */
const MOST_UNMET_ANSWERS = 60;

type Allowed = (rule: Rule) => boolean;

/**
 * An argument for a true claim, or null if the rules do not reach it. It supposes only where it
 * must. To find which rules a claim needs, allow fewer.
 */
export function argue(
  position: Position,
  claim: Claim,
  allowed: Allowed = () => true,
): Explanation | null {
  const sheet = Worksheet.of(position);
  const reached = (): boolean => sheet.bearsOut(claim);
  advance(sheet, allowed, reached);

  while (!reached() && allowed('supposing')) {
    const direct = bySupposing(sheet, claim, allowed);
    if (!direct && unmetAnswers(sheet) > MOST_UNMET_ANSWERS) return null;
    const proved = direct
      ? [direct]
      : unmarkedTruths(position, sheet).flatMap(
          (truth) => bySupposing(sheet, truth, allowed) ?? [],
        );
    if (proved.length === 0) return null;
    advance(sheet, allowed, reached, proved);
  }
  const [premise] = reached() ? sheet.cite([sheet.squareOf(claim)]) : [];
  return premise ? writeUp(claim, premise, sheet.columns) : null;
}

/**
 * Takes the easiest steps first, so that each square is marked by a short argument. It stops when
 * `done`, when no step is left, or at a clash, which it returns.
 */
function advance(
  sheet: Worksheet,
  allowed: Allowed,
  done: () => boolean,
  proved: readonly Reason[] = [],
): Reason | null {
  let waiting = proved;
  while (!done()) {
    const steps = [
      ...pencilSteps(sheet),
      ...usedUpHands(sheet),
      ...crowdedHands(sheet),
      ...waiting,
    ].filter(({ statement }) => 'rule' in statement && allowed(statement.rule));
    if (steps.length === 0) break;
    const least = steps.reduce((effort, step) => Math.min(effort, step.effort), Infinity);
    for (const step of steps.filter(({ effort }) => effort === least)) {
      const { statement } = step;
      if (statement.type !== 'step') return step;
      sheet.enter(statement.holder, setOf(statement.cards), statement.holds, step);
    }
    waiting = waiting.filter(({ effort }) => effort > least);
  }
  return null;
}

/** Null if the opposite of the claim leads to no clash. */
function bySupposing(sheet: Worksheet, claim: Claim, allowed: Allowed): Reason | null {
  const { holder, card, holds } = claim;
  const supposition = reasonFor({ type: 'supposition', holder, card, holds: !holds });
  const trial = sheet.copy();
  trial.enter(holder, setOf([card]), !holds, supposition);
  const clash = advance(trial, allowed, () => false);
  if (!clash) return null;
  return reasonFor({ type: 'step', rule: 'supposing', holder, cards: [card], holds }, [
    { reason: supposition },
    { reason: clash },
  ]);
}

function unmetAnswers({ players }: Worksheet): number {
  return players.flatMap(({ named, has }) => named.filter(({ cards }) => !hasAny(cards, has)))
    .length;
}

/** Only these are worth supposing against: the opposite of any other claim cannot clash. */
function unmarkedTruths(position: Position, sheet: Worksheet): Claim[] {
  const { cards } = solve(position);
  return CARDS.flatMap((card) =>
    Object.entries(cards[card]).flatMap(([holder, odds]) =>
      odds === 0 || odds === 1 ? { holder, card, holds: odds === 1 } : [],
    ),
  ).filter((truth) => !sheet.bearsOut(truth));
}
