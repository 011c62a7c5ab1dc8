import { CARDS, type Card } from '../../cards';
import { rulesIn, type Line, type Rule } from '../argument/lines';
import { entriesCitedBy, wordingOf, type Language } from '../argument/sentences';
import { explain } from '../explain';
import type { Holder, Position } from '../facts';
import type { Odds } from '../solve';

export interface Why {
  readonly rules: readonly Rule[];
  readonly lines: readonly string[];
}

export type Whys = Partial<Record<Card, Record<Holder, Why>>>;

/** The argument for each certain cell that the file does not state outright. */
export function whysOf(position: Position, odds: Odds['cards'], english: Language<string>): Whys {
  const voice = { viewer: null, addressed: false, nameOf: (name: Holder): string => name };
  const { sentence } = wordingOf(position, voice, english);
  const tell = (line: Line): string => {
    const events = entriesCitedBy(line).map((entry) => `event ${entry + 1}`);
    return events.length > 0 ? `${sentence(line)} (${events.join(', ')})` : sentence(line);
  };

  const whys: Whys = {};
  for (const card of CARDS) {
    const row = Object.entries(odds[card]).flatMap(([holder, share]): [Holder, Why][] => {
      const explanation = share % 1 === 0 ? explain(position, { card, holder }) : null;
      const rules = explanation ? rulesIn(explanation) : [];
      if (!explanation || rules.length === 0) return [];
      return [[holder, { rules, lines: explanation.lines.map(tell) }]];
    });
    if (row.length > 0) whys[card] = Object.fromEntries(row);
  }
  return whys;
}
