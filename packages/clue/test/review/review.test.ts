import type { Think } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { play } from '../../scripts/simulation';
import { think } from '../../src/bots';
import { positionOf, solve } from '../../src/deduction';
import { record } from '../../src/record';
import { positionAt, progressOf, tableAt } from '../../src/review';
import { turnNumbers, type ClueShape, type ClueState } from '../../src/rules';
import { botGame } from '../deduction/games';

describe('the review', () => {
  test.each(['first', 'everyone'] as const)(
    'shows each step as it was in play, with answers from %s',
    (answers) => {
      const states: ClueState[] = [];
      const game = record(
        botGame(['novice', 'sleuth', 'novice', 'master'], 3, {
          settings: { answers },
          watch: (state) => states.push(state),
        }),
      );
      for (const state of states.filter(({ asking }) => asking === null)) {
        const { tokens, weapons, players, log } = state;
        expect(tableAt(game, log.length)).toMatchObject({ tokens, weapons, players });
        expect(positionAt(game, log.length, null)).toEqual(positionOf(state, null));
        expect(positionAt(game, log.length, 's1')).toEqual(
          positionOf(state, { ...state.secrets.s1!, seat: 's1' }),
        );
      }
    },
  );

  test('marks the first step at which a player had one solution left', () => {
    for (let seed = 0; seed < 5; seed++) {
      const game = record(botGame(['novice', 'novice', 'novice'], seed));
      const { solutions, couldHaveKnown } = progressOf(game, game.winner!);
      const left = (step: number) => solve(positionAt(game, step, game.winner)).solutions;
      const { step, turn } = couldHaveKnown!;
      expect(left(step)).toEqual([{ cards: game.solution, odds: 1 }]);
      expect(left(step - 1).length).toBeGreaterThan(1);
      expect(turn).toBe(turnNumbers(game.log)[step - 1]);
      expect(solutions).toHaveLength(game.turns + 1);
      expect(solutions).toEqual(solutions.toSorted((a, b) => b - a));
      expect(solutions.indexOf(1)).toBe(turn);
    }
  });

  test('counts the solutions at each step, and not at the end of its turn', () => {
    const game = record(botGame(['novice', 'sleuth', 'master'], 2));
    const steps = Array.from({ length: game.log.length + 1 }, (_, step) => step);
    expect(progressOf(game, game.winner!).bySteps).toEqual(
      steps.map((step) => solve(positionAt(game, step, game.winner)).solutions.length),
    );
  });

  test('does not count a wrong accuser’s look in the envelope as knowing', () => {
    const rash: Think<ClueShape> = (view, seed) =>
      view.me.can.includes('accuse')
        ? { type: 'accuse', suspect: 'plum', weapon: 'rope', room: 'hall' }
        : think(view, seed);
    const contestants = [rash, think, think].map((mind) => ({ level: 'sleuth', think: mind }));
    const game = record(play({ contestants, seed: 1 }));
    const { solutions, couldHaveKnown } = progressOf(game, 's0');
    expect(couldHaveKnown).toBeNull();
    expect(solutions).toHaveLength(2);
    expect(solve(positionAt(game, 1, 's0')).solutions).toHaveLength(1);
  });
});
