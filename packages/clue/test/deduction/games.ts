import { pick, seededChance, shuffle, type Think } from '@parlour/engine';
import { plainMove } from '../../src/absence';
import { think } from '../../src/bots';
import {
  CARDS,
  isRoom,
  isSuspect,
  isWeapon,
  ROOMS,
  SUSPECTS,
  WEAPONS,
  type Card,
} from '../../src/cards';
import type { Fact, Position } from '../../src/deduction';
import { nearestTo, type ClueShape } from '../../src/rules';
import { play, type Match } from '../../scripts/simulation';

export function botGame(levels: string[], seed: number, rest: Partial<Match> = {}) {
  return play({ contestants: levels.map((level) => ({ level, think })), seed, ...rest });
}

/** Makes for the nearest room, asks at random and in time accuses at random. It thinks quickly. */
export const rambler: Think<ClueShape> = ({ table, me }, seed) => {
  const chance = seededChance(seed);
  const [suspect, weapon, room] = [
    pick(chance, SUSPECTS),
    pick(chance, WEAPONS),
    pick(chance, ROOMS),
  ];
  if (table.phase === 'end' && table.log.length > 30 && chance.below(4) === 0) {
    return { type: 'accuse', suspect, weapon, room };
  }
  if (me.can.includes('suggest')) return { type: 'suggest', suspect, weapon };
  if (me.can.includes('passage')) return { type: 'passage' };
  if (table.phase !== 'move') return plainMove(table.phase, me, chance);
  return {
    type: 'move',
    to: me.destinations.find(isRoom) ?? nearestTo('ballroom', me.destinations)!,
  };
};

/** A deal and random questions about it, with wrong accusations among them, as one viewer sees it. */
export function randomPosition(seed: number, seats: number, questions: number, spectator = false) {
  const chance = seededChance(seed);
  const trio = () => [pick(chance, SUSPECTS), pick(chance, WEAPONS), pick(chance, ROOMS)] as Card[];
  const envelope = trio();
  const deck = shuffle(
    chance,
    CARDS.filter((card) => !envelope.includes(card)),
  );
  const ids = Array.from({ length: seats }, (_, index) => `p${index}`);
  const deal: Record<string, Card[]> = { envelope };
  ids.forEach((id, index) => (deal[id] = deck.filter((_, at) => at % seats === index)));

  const facts: Fact[] = spectator
    ? []
    : deal.p0!.map((card) => ({ type: 'has', holder: 'p0', card }));
  for (let entry = 0; entry < questions; entry++) {
    const by = ids[entry % seats]!;
    const cards = trio();
    if (chance.below(8) === 0) {
      const near = envelope.with(entry % 3, cards[entry % 3]!);
      if (String(near) !== String(envelope))
        facts.push({ type: 'accused-wrongly', entry, by, cards: near });
    }
    for (let left = 1; left < seats; left++) {
      const holder = ids[(entry + left) % seats]!;
      const held = cards.filter((card) => deal[holder]!.includes(card));
      facts.push({ type: held.length > 0 ? 'showed' : 'passed', entry, holder, by, cards });
      if (held.length === 0) continue;
      if (by === 'p0' && !spectator)
        facts.push({ type: 'shown', entry, holder, card: pick(chance, held) });
      break;
    }
  }
  const position: Position = { players: ids.map((id) => ({ id, cards: deal[id]!.length })), facts };
  return { position, deal };
}

/** Lists every deal, reading the facts as the rule book does. It shares no code with the solver. */
export function everyDeal({ players, facts }: Position): Record<string, Card[]>[] {
  const holders = [...players, { id: 'envelope', cards: 3 }];
  const agrees = (id: string, hand: Card[]) =>
    facts.every((fact) => {
      if (fact.type === 'accused-wrongly') {
        return id !== 'envelope' || !fact.cards.every((card) => hand.includes(card));
      }
      if (fact.holder !== id) return true;
      const holds = ('card' in fact ? [fact.card] : fact.cards).some((card) => hand.includes(card));
      return holds === (fact.type !== 'lacks' && fact.type !== 'passed');
    });
  const choose = (cards: readonly Card[], size: number): Card[][] =>
    size === 0
      ? [[]]
      : cards.flatMap((card, at) =>
          choose(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]),
        );

  let partial: Record<string, Card[]>[] = [{}];
  for (const { id, cards } of holders) {
    const hands = choose(CARDS, cards)
      .filter(
        (hand) => id !== 'envelope' || [isSuspect, isWeapon, isRoom].every((is) => hand.some(is)),
      )
      .filter((hand) => agrees(id, hand));
    partial = partial.flatMap((deal) => {
      const gone = new Set(Object.values(deal).flat());
      return hands
        .filter((hand) => !hand.some((card) => gone.has(card)))
        .map((hand) => ({ ...deal, [id]: hand }));
    });
  }
  return partial;
}
