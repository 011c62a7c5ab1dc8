// Reads an explanation as a sceptic would. It shares no code with the arguer: it knows the rule
// book, the hand sizes, and of each line only the lines that it cites.
import { CARDS, ROOMS, SUSPECTS, WEAPONS, type Card } from '../../src/cards';
import { solve, type Explanation, type Line, type Position } from '../../src/deduction';

const ENVELOPE = 'envelope';
const KINDS: readonly (readonly Card[])[] = [SUSPECTS, WEAPONS, ROOMS];
const kindOf = (card: Card) => KINDS.find((kind) => kind.includes(card))!;
const same = (one: readonly unknown[], other: readonly unknown[]) =>
  one.length === other.length && new Set([...one, ...other]).size === new Set(one).size;
const distinct = (items: readonly unknown[]) => new Set(items).size === items.length;

/** The cells that a line tells its reader outright. */
function marksOf(line: Line): { holder: string; card: Card; holds: boolean }[] {
  if (line.type === 'supposition') return [line];
  if (line.type === 'step') return line.cards.map((card) => ({ ...line, card }));
  if (line.type !== 'seen') return [];
  return line.facts.flatMap((fact) => {
    if (fact.type === 'showed' || fact.type === 'accused-wrongly') return [];
    const holds = fact.type === 'has' || fact.type === 'shown';
    return ('card' in fact ? [fact.card] : fact.cards)
      .filter((card) => line.cards.includes(card))
      .map((card) => ({ holder: fact.holder, card, holds }));
  });
}

function follows(line: Line, cited: readonly Line[], position: Position): boolean {
  const { players } = position;
  const holders = [...players.map(({ id }) => id), ENVELOPE];
  const sizeOf = (holder = '') => players.find(({ id }) => id === holder)?.cards ?? NaN;
  const marks = cited.flatMap(marksOf);
  const facts = cited.flatMap((each) => (each.type === 'seen' ? each.facts : []));
  const has = (holder: string | undefined, card: Card) =>
    marks.some((mark) => mark.card === card && mark.holds && mark.holder === holder);
  const lacks = (holder: string | undefined, card: Card) =>
    marks.some((mark) => mark.card === card && mark.holds === (mark.holder !== holder));

  if (line.type === 'seen') {
    const known = new Set(position.facts.map((fact) => JSON.stringify(fact)));
    return line.facts.every((fact) => known.has(JSON.stringify(fact)));
  }
  if (line.type === 'supposition') return true;
  if (line.type === 'confinement') {
    return holders.every((holder) => line.holders.includes(holder) || lacks(holder, line.card));
  }

  const { holder, entry, counted = [], answers = [], struck = [], room } = line;
  const { cards = [], holds = null } = line.type === 'step' ? line : {};
  if (line.type === 'step' && cards.length === 0) return false;
  const others = (all: readonly Card[], some: readonly Card[]) =>
    all.filter((card) => !some.includes(card));
  const showings = facts.flatMap((fact) =>
    fact.type === 'showed' && fact.holder === holder ? fact : [],
  );
  const answer = showings.find((fact) => fact.entry === entry)?.cards;
  const [accused] = facts.flatMap((fact) =>
    fact.type === 'accused-wrongly' && fact.entry === entry ? [fact.cards] : [],
  );
  const allHeld = (some: readonly Card[]) => some.every((card) => has(holder, card));
  const noneHeld = (some: readonly Card[]) => some.every((card) => lacks(holder, card));

  /** How many places in the hand the workings account for, if they are sound. */
  const taken = () =>
    allHeld(counted) &&
    distinct([...counted, ...answers.flat()]) &&
    answers.every((set) => showings.some((fact) => noneHeld(others(fact.cards, set))))
      ? counted.length + answers.length
      : NaN;

  /** The places left over once the counted cards are housed, if the workings are sound. */
  function spare() {
    const places = counted.map((card) =>
      cited.flatMap((each) =>
        each.type === 'confinement' && each.card === card ? each.holders : [],
      ),
    );
    const kinds = new Set(counted.filter((_, at) => places[at]!.includes(ENVELOPE)).map(kindOf));
    const held = room!.players.map((id) => others(CARDS, counted).filter((card) => has(id, card)));
    const inHands = room!.players.reduce((sum, id) => sum + sizeOf(id), -held.flat().length);
    const sound =
      distinct(counted) &&
      places.every(
        (ids) => ids.length > 0 && ids.every((id) => id === ENVELOPE || room!.players.includes(id)),
      ) &&
      room!.inHands === inHands &&
      room!.inEnvelope === kinds.size;
    return { places: sound ? inHands + kinds.size - counted.length : NaN, kinds };
  }

  if (!noneHeld(struck)) return false;
  const ofEnvelope = holder === ENVELOPE;
  switch (line.rule) {
    case 'held-elsewhere':
      return !holds && cards.every((card) => holders.some((id) => id !== holder && has(id, card)));
    case 'only-one-to-show':
      return !!holds && cards.length === 1 && !!answer && noneHeld(others(answer, cards));
    case 'nothing-to-show':
      return !!answer && noneHeld(answer);
    case 'accusation-was-wrong':
      return (
        !holds && ofEnvelope && cards.length === 1 && !!accused && allHeld(others(accused, cards))
      );
    case 'accusation-was-right':
      return ofEnvelope && !!accused && allHeld(accused);
    case 'nowhere-else':
      return (
        !!holds && cards.every((card) => holders.every((id) => id === holder || lacks(id, card)))
      );
    case 'card-nowhere':
      return holders.every((id) => lacks(id, counted[0]!));
    case 'hand-full':
    case 'hand-used-up':
      return (
        !holds &&
        answers.length > 0 === (line.rule === 'hand-used-up') &&
        taken() === sizeOf(holder) &&
        distinct([...cards, ...counted, ...answers.flat()])
      );
    case 'hand-too-large':
      return taken() > sizeOf(holder);
    case 'hand-needs-rest':
      return (
        !!holds &&
        counted.length === sizeOf(holder) &&
        noneHeld(others(CARDS, counted)) &&
        others(cards, counted).length === 0
      );
    case 'hand-too-small':
      return others(CARDS, counted).length < sizeOf(holder) && noneHeld(counted);
    case 'kind-taken':
      return (
        !holds &&
        ofEnvelope &&
        allHeld(counted) &&
        cards.every((card) => card !== counted[0] && kindOf(card) === kindOf(counted[0]!))
      );
    case 'two-of-a-kind':
      return ofEnvelope && allHeld(counted) && !distinct([...new Set(counted)].map(kindOf));
    case 'last-of-kind':
      return !!holds && ofEnvelope && cards.every((card) => noneHeld(others(kindOf(card), [card])));
    case 'none-of-a-kind':
      return ofEnvelope && noneHeld(counted) && same(counted, kindOf(counted[0]!));
    case 'few-hands': {
      const { places, kinds } = spare();
      const crowdedOut = (card: Card) =>
        !counted.includes(card) &&
        !has(holder, card) &&
        (ofEnvelope ? kinds.has(kindOf(card)) : room!.players.includes(holder!));
      return !holds && places === 0 && cards.every(crowdedOut);
    }
    case 'too-few-places':
      return spare().places < 0;
    case 'supposing': {
      const [supposition, clash] = cited;
      return (
        supposition?.type === 'supposition' &&
        clash?.type === 'clash' &&
        supposition.holder === holder &&
        supposition.holds === !holds &&
        same(cards, [supposition.card])
      );
    }
    case 'cases':
      return cards.every(
        (card) => solve({ players, facts }).cards[card][holder!] === Number(holds),
      );
  }
}

/** What is wrong with an explanation, if anything. */
export function faultIn({ claim, lines }: Explanation, position: Position): string | null {
  /** For each line, the suppositions that it still depends on. */
  const under: number[][] = [];
  let open: number | null = null;
  for (const [at, line] of lines.entries()) {
    if (line.from.some((cited) => !(cited >= 0 && cited < at))) return `line ${at} cites ahead`;
    const cited = line.from.map((number) => lines[number]!);
    if (!follows(line, cited, position)) return `line ${at} does not follow`;

    if (line.type === 'supposition') {
      if (open !== null) return `line ${at} supposes within a supposition`;
      open = at;
    }
    const inherited = line.type === 'supposition' ? [at] : line.from.flatMap((n) => under[n]!);
    if (inherited.some((number) => number !== open)) return `line ${at} uses a refuted supposition`;
    const ends = line.type === 'step' && line.rule === 'supposing';
    if (ends) open = null;
    under.push(ends ? [] : inherited);
    if (line.supposed !== under[at]!.length > 0) return `line ${at} is wrongly flagged as supposed`;
    const used = lines.some(({ from }) => from.includes(at));
    if (!used && at < lines.length - 1) return `line ${at} is not used`;
  }
  const stated = marksOf(lines.at(-1)!).some(
    ({ holder, card, holds }) =>
      holder === claim.holder && card === claim.card && holds === claim.holds,
  );
  return stated && open === null ? null : 'the last line is not the claim';
}
