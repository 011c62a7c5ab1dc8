import { shuffle, type Chance } from '@parlour/engine';
import { isRoom, ROOMS, SUSPECTS, WEAPONS } from '../cards';
import type { Card, Room, Suspect, Trio, Weapon } from '../cards';
import { hasCard, NO_CARDS } from '../deduction/card-sets';
import { handsOf } from '../deduction/constraints';
import { numberOf } from '../deduction/numbering';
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

const LEAST_ODDS_TO_GUESS = 0.3;

/** How gladly it shows a card. Each reason outweighs all of those after it. */
const SHOW_SCORES = { askerKnowsIt: 4, noRoom: 2, shownBefore: 1 };

export const master: Mind = masterWith(TUNING);

export function masterWith(tuning: Tuning): Mind {
  return { show: leastTelling, study: (view, chance) => study(view, chance, tuning) };
}

function study(view: View, chance: Chance, tuning: Tuning): Thoughts {
  const { settings } = view;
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
      return routeFor(view, {
        rewards,
        worthKeptPerTurn: tuning.worthKeptPerTurn,
        laterRoomsWeight: tuning.laterRoomsWeight,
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
    tuning.summonsWorth +
    (tried ? tuning.summonsToTriedRoomWorth : 0) +
    (passageFrom(room) ? tuning.summonsToPassageWorth : 0) +
    tuning.summonsToCrimeRoomWorth * crime
  );
}

/** A guess waits for the end of the turn, since no rival can win before then. */
function accusation(view: View, { solutions }: Tally, tuning: Tuning): Trio | null {
  const most = Math.max(...solutions);
  const odds = most / solutions.reduce((sum, deals) => sum + deals);
  const guessing = view.table.phase === 'end' && odds >= LEAST_ODDS_TO_GUESS;
  const needed = guessing ? chanceByPlayingOn(view, tuning) : 1;
  return odds >= needed ? trioAt(solutions.indexOf(most)) : null;
}

/** Best is a card that the asker knows of; then one that is no room, since rooms are slow to try. */
function leastTelling({ table, me, seat }: View, chance: Chance): Card {
  const hands = handsOf(positionOf({ ...table, asking: null }, null));
  applySimpleRules(hands);
  const evident = hands[table.players.findIndex((player) => player.seat === seat)]?.has ?? NO_CARDS;
  return bestOf(shuffle(chance, me.showable), (card) => {
    const viewers = me.shown.filter((shown) => shown.card === card).map(({ to }) => to);
    if (viewers.includes(table.current) || hasCard(evident, numberOf(card))) {
      return SHOW_SCORES.askerKnowsIt;
    }
    return (
      (isRoom(card) ? 0 : SHOW_SCORES.noRoom) + (viewers.length > 0 ? SHOW_SCORES.shownBefore : 0)
    );
  });
}
