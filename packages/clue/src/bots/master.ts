import { shuffle, type Chance } from '@parlour/engine';
import { isRoom, ROOMS, SUSPECTS, WEAPONS } from '../cards';
import type { Card, Room, Suspect, Trio, Weapon } from '../cards';
import { numberOf } from '../deduction/card-sets';
import { handsOf } from '../deduction/constraints';
import { positionOf } from '../deduction/sight';
import { applySimpleRules } from '../deduction/simple-rules';
import { tallyOf } from '../deduction/solve';
import { cellNumber, type Tally } from '../deduction/tally';
import { passageFrom } from '../mansion';
import { hunches } from './hunches';
import { positionIn, trioAt, type Mind, type Thoughts, type View } from './mind';
import { lessonOfAllAnswers, lessonOfFirstAnswer, prospectsOf, type Prospect } from './questions';
import { chanceByPlayingOn, suggestionsBy } from './rivals';
import { bestOf, routeFor } from './route';
import { TUNING, type Tuning } from './tuning';

/** The worst odds on which it would ever accuse. */
const LONGEST_SHOT = 0.3;

export const master: Mind = masterWith(TUNING);

export function masterWith(tuning: Tuning): Mind {
  return { show: leastTelling, study: (view, chance) => study(view, chance, tuning) };
}

function study(view: View, chance: Chance, tuning: Tuning): Thoughts {
  const { table, seat, settings } = view;
  const position = positionIn(view);
  const tally = tallyOf(position, hunches(view, position, tuning));
  const prospects = prospectsOf(view, tally, tuning);
  const prospectOf = (card: Card): Prospect => prospects[numberOf(card)] as Prospect;
  const lesson = settings.answers === 'first' ? lessonOfFirstAnswer : lessonOfAllAnswers;

  return {
    accusation: () => accusation(view, tally, tuning),
    route() {
      const [suspects, weapons] = [SUSPECTS.map(prospectOf), WEAPONS.map(prospectOf)];
      const rewards = ROOMS.map(prospectOf).map((room) => {
        let best = 0;
        for (const suspect of suspects) {
          for (const weapon of weapons)
            best = Math.max(best, lesson(suspect, weapon, room, tuning));
        }
        return best;
      });
      return routeFor(table, seat, {
        rewards,
        discount: tuning.discount,
        foresight: tuning.foresight,
      });
    },
    suggestion(room) {
      const where = prospectOf(room);
      const worthOf = ({ suspect, weapon }: { suspect: Suspect; weapon: Weapon }): number =>
        lesson(prospectOf(suspect), prospectOf(weapon), where, tuning) +
        worthOfSummoning(view, tally, suspect, room, tuning);
      const pairs = SUSPECTS.flatMap((suspect) => WEAPONS.map((weapon) => ({ suspect, weapon })));
      // Shuffled, so that the choice among equals says nothing about the hand.
      return bestOf(shuffle(chance, pairs), worthOf);
    },
  };
}

/** A summons gives a rival a suggestion, but takes them off their way. */
function worthOfSummoning(
  { table, seat }: View,
  tally: Tally,
  suspect: Suspect,
  room: Room,
  tuning: Tuning,
): number {
  const rival = table.players.find((player) => player.suspect === suspect);
  if (!rival || rival.out || rival.seat === seat || table.tokens[suspect] === room) return 0;
  const crime = (tally.cells[cellNumber(table.players.length, numberOf(room))] ?? 0) / tally.deals;
  const tried = suggestionsBy(table.log, rival.seat).some(({ cards }) => cards[2] === room);
  return (
    tuning.summons +
    (tried ? tuning.summonsBack : 0) +
    (passageFrom(room) ? tuning.summonsToCorner : 0) +
    tuning.summonsToCrime * crime
  );
}

/** A guess waits for the end of the turn, since no rival can win before then. */
function accusation(view: View, { solutions }: Tally, tuning: Tuning): Trio | null {
  const most = Math.max(...solutions);
  const odds = most / solutions.reduce((sum, deals) => sum + deals);
  const guessing = view.table.phase === 'end' && odds >= LONGEST_SHOT;
  const needed = guessing ? chanceByPlayingOn(view, tuning) : 1;
  return odds >= needed ? trioAt(solutions.indexOf(most)) : null;
}

/** Best is a card that the asker knows of; then one that is no room, since rooms are slow to try. */
function leastTelling({ table, me, seat }: View, chance: Chance): Card {
  const hands = handsOf(positionOf({ ...table, asking: null }, null));
  applySimpleRules(hands);
  const evident = hands[table.players.findIndex((player) => player.seat === seat)]?.has ?? 0;
  return bestOf(shuffle(chance, me.showable), (card) => {
    const viewers = me.shown.filter((shown) => shown.card === card).map(({ to }) => to);
    if (viewers.includes(table.current) || (evident & (1 << numberOf(card))) !== 0) return 4;
    return (isRoom(card) ? 0 : 2) + Math.min(viewers.length, 1);
  });
}
