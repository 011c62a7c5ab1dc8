import type { Rule, Statement } from './lines';

/** A cell, by its holder's and its card's number. */
export interface Square {
  readonly holder: number;
  readonly card: number;
}

/** A reason, cited for one square of all that it settles, or else as a whole. */
export interface Premise {
  readonly reason: Reason;
  readonly square?: Square;
}

/** A statement with all that it rests on. */
export interface Reason {
  readonly statement: Statement;
  readonly premises: readonly Premise[];
  /** Every reason beneath it, once. */
  readonly beneath: ReadonlySet<Reason>;
  /** What it takes to read, in lines. */
  readonly effort: number;
  readonly supposed: boolean;
}

/** Lines that take longer to check than to read. */
const EFFORT: Readonly<Partial<Record<Rule, number>>> = {
  'hand-needs-rest': 4,
  'hand-too-small': 4,
  'hand-used-up': 2,
  'few-hands': 4,
  'too-few-places': 4,
};

function effortOf(statement: Statement): number {
  return ('rule' in statement ? EFFORT[statement.rule] : undefined) ?? 1;
}

export function reasonFor(statement: Statement, premises: readonly Premise[] = []): Reason {
  const beneath = new Set<Reason>();
  for (const { reason } of premises) {
    if (beneath.has(reason)) continue;
    beneath.add(reason);
    for (const deeper of reason.beneath) beneath.add(deeper);
  }
  let effort = effortOf(statement);
  for (const reason of beneath) effort += effortOf(reason.statement);
  const supposed =
    statement.type === 'supposition' ||
    (!endsSupposition(statement) && premises.some(({ reason }) => reason.supposed));
  return { statement, premises, beneath, effort, supposed };
}

export function endsSupposition(statement: Statement): boolean {
  return statement.type === 'step' && statement.rule === 'supposing';
}

/** A square to be cited, with each reason that would do. */
export interface Want {
  readonly square: Square;
  readonly reasons: readonly Reason[];
}

/** One reason for each square. It prefers those that are short, cited already, or serve several. */
export function cheapestPremises(wants: readonly Want[]): Premise[] {
  const chosen = new Map<Want, Reason>();
  const cited = new Set<Reason>();
  for (let left = wants; left.length > 0; left = left.filter((want) => !chosen.has(want))) {
    const forced = left.find(({ reasons }) => reasons.length === 1)?.reasons;
    const price = (reason: Reason): number =>
      cited.has(reason)
        ? 0
        : reason.effort / left.filter(({ reasons }) => reasons.includes(reason)).length;
    const best = (forced ?? left.flatMap(({ reasons }) => reasons)).reduce((one, other) =>
      price(other) < price(one) ? other : one,
    );
    for (const want of left) if (want.reasons.includes(best)) chosen.set(want, best);
    for (const reason of [best, ...best.beneath]) cited.add(reason);
  }
  return wants.flatMap((want) => {
    const reason = chosen.get(want);
    return reason ? { reason, square: want.square } : [];
  });
}
