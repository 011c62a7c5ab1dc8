import { ENVELOPE_SIZE } from '../../deck';
import { ENVELOPE } from '../../views';
import {
  DECK,
  hasCard,
  NO_CARDS,
  numbersIn,
  setOf,
  union,
  withCard,
  without,
  type CardSet,
} from '../card-sets';
import { holdersOf, type Claim, type Fact, type Holder, type Position } from '../facts';
import { numberOf } from '../numbering';
import { cellNumber } from '../tally';
import { cheapestPremises, reasonFor, type Premise, type Reason, type Square } from './reason';
import { cardsOf, seenIn } from './seen';

/** Three cards that were named together, in an answer or a wrong accusation. */
export interface Named {
  readonly cards: CardSet;
  readonly entry: number;
  readonly reason: Reason;
}

export interface Column {
  readonly number: number;
  readonly holder: Holder;
  readonly size: number;
  has: CardSet;
  lacks: CardSet;
  /** A player has one of each of these. The envelope does not have all of any. */
  readonly named: Named[];
}

export function openIn({ has, lacks }: Column): CardSet {
  return without(DECK, union(has, lacks));
}

export function squaresOf({ number }: Column, cards: CardSet): Square[] {
  return numbersIn(cards).map((card) => ({ holder: number, card }));
}

/** A notebook that keeps the reason for each of its marks. */
export class Worksheet {
  private constructor(
    /** The players in order, then the envelope. */
    readonly columns: readonly Column[],
    /** By `cellNumber`. Lists are replaced and never changed, so copies can share them. */
    private readonly reasons: (readonly Reason[] | undefined)[],
    private readonly drafted: Map<string, Reason>,
  ) {}

  /** With what was seen, and nothing reasoned but that a card is in one place. */
  static of(position: Position): Worksheet {
    const columns = holdersOf(position).map((holder, number): Column => {
      const size = position.players[number]?.cards ?? ENVELOPE_SIZE;
      return { number, holder, size, has: NO_CARDS, lacks: NO_CARDS, named: [] };
    });
    const sheet = new Worksheet(columns, [], new Map());
    for (const seen of seenIn(position.facts)) {
      const reason = reasonFor(seen);
      for (const fact of seen.facts) sheet.record(fact, reason);
    }
    return sheet;
  }

  copy(): Worksheet {
    const columns = this.columns.map((column) => ({ ...column }));
    return new Worksheet(columns, [...this.reasons], new Map(this.drafted));
  }

  get players(): readonly Column[] {
    return this.columns.slice(0, -1);
  }

  columnOf(holder: Holder): Column {
    const column = this.columns.find((each) => each.holder === holder);
    if (!column) throw new RangeError('A fact names someone who is not at the table.');
    return column;
  }

  squareOf({ holder, card }: Claim): Square {
    return { holder: this.columnOf(holder).number, card: numberOf(card) };
  }

  bearsOut({ holder, card, holds }: Claim): boolean {
    return hasCard(this.columnOf(holder)[holds ? 'has' : 'lacks'], numberOf(card));
  }

  /** Marks those of the cards that are still open. */
  enter(holder: Holder, cards: CardSet, holds: boolean, reason: Reason): void {
    const column = this.columnOf(holder);
    const marked = union(column.has, column.lacks);
    for (const card of numbersIn(without(cards, marked))) this.mark(column, card, holds, reason);
  }

  /** The squares must be marked. */
  cite(squares: readonly Square[]): Premise[] {
    return cheapestPremises(
      squares.map((square) => ({
        square,
        reasons: this.reasons[cellNumber(square.holder, square.card)] ?? [],
      })),
    );
  }

  /** A rule meets the same case on every pass, and its reason is put together only once. */
  draft(key: readonly (string | number)[], make: () => Reason): Reason {
    const name = key.join();
    const reason = this.drafted.get(name) ?? make();
    this.drafted.set(name, reason);
    return reason;
  }

  private record(fact: Fact, reason: Reason): void {
    const column = this.columnOf(fact.type === 'accused-wrongly' ? ENVELOPE : fact.holder);
    const cards = setOf(cardsOf(fact));
    if (fact.type === 'showed' || fact.type === 'accused-wrongly') {
      if (column.named.some((named) => named.cards === cards)) return;
      column.named.push({ cards, entry: fact.entry, reason });
    } else {
      const holds = fact.type === 'has' || fact.type === 'shown';
      for (const card of numbersIn(cards)) this.mark(column, card, holds, reason);
    }
  }

  private mark(column: Column, card: number, holds: boolean, reason: Reason): void {
    const cell = cellNumber(column.number, card);
    this.reasons[cell] = [...(this.reasons[cell] ?? []), reason];
    if (!holds) return void (column.lacks = withCard(column.lacks, card));
    column.has = withCard(column.has, card);
    for (const other of this.columns) if (other !== column) this.mark(other, card, false, reason);
  }
}
