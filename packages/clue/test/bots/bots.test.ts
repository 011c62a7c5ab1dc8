import { seededChance, type BotView, type Think } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { hold, interval } from '../../scripts/contest';
import { play, viewOf } from '../../scripts/simulation';
import { plainMove } from '../../src/absence';
import { think } from '../../src/bots';
import { ROUNDS_BEFORE_GUESSING } from '../../src/bots/mind';
import { positionOf, solve } from '../../src/deduction';
import {
  clueRules,
  ANSWERS,
  BOT_LEVELS,
  MOVEMENTS,
  ROOMS,
  SUSPECTS,
  WEAPONS,
} from '../../src/rules';
import type { ClueShape, ClueState, LogEntry } from '../../src/rules';
import { botGame } from '../deduction/games';

type View = BotView<ClueShape>;

const bot = (level: string) => ({ level, think });
/** Someone whose clock keeps running out. */
const dozing: Think<ClueShape> = ({ table, me }, seed) =>
  plainMove(table.phase, me, seededChance(seed));

function decisions(levels: string[], seed: number) {
  const seen: { state: ClueState; view: View }[] = [];
  botGame(levels, seed, { watch: (state, view) => seen.push({ state, view }) });
  return seen;
}

/** Scarlet's first decision, with parts of it changed. */
function scene(level: string, table: Partial<View['table']>, me: Partial<View['me']>): View {
  const { view } = decisions([level, 'novice', 'novice'], 1)[0]!;
  const hand = ['scarlet', 'white', 'knife', 'wrench', 'study', 'ballroom'] as const;
  const tokens = { ...view.table.tokens, ...table.tokens };
  return { ...view, table: { ...view.table, ...table, tokens }, me: { ...view.me, hand, ...me } };
}

describe('a bot’s move', () => {
  test('depends on its view and its seed, not on what it thought before', () => {
    const views = decisions(['novice', 'sleuth', 'master'], 5).map(({ view }) => view);
    const moves = views.map((view) => think(view, 7));
    const sent = views.map((view) => JSON.parse(JSON.stringify(view)) as View);
    expect(sent.toReversed().map((view) => think(view, 7))).toEqual(moves.toReversed());
    expect(views.map((view) => think(view, 8))).not.toEqual(moves);
  });
});

describe('a bot’s view', () => {
  /** The rivals trade hands and secrets, and the envelope holds three other cards. */
  function dealtOtherwise(state: ClueState, viewer: string): ClueState {
    const [one, other] = state.players
      .map(({ seat }) => seat)
      .filter((seat) => seat !== viewer) as [string, string];
    const envelope = [SUSPECTS, WEAPONS, ROOMS].map((kind, at) =>
      kind.find((card) => card !== state.envelope[at]),
    );
    return {
      ...state,
      envelope: envelope as never,
      hands: { ...state.hands, [one]: state.hands[other]!, [other]: state.hands[one]! },
      secrets: { ...state.secrets, [one]: state.secrets[other]!, [other]: state.secrets[one]! },
    };
  }

  test('is the same, and so is its move, when the cards that it cannot see lie elsewhere', () => {
    for (const { state, view } of decisions(['master', 'master', 'master'], 6)) {
      const otherwise = viewOf(dealtOtherwise(state, view.seat), view.seat, view);
      expect(otherwise).toEqual(view);
      expect(think(otherwise, 1)).toEqual(think(view, 1));
    }
  });

  test('sets one fixed time to show a card, however many cards fit', () => {
    const shows = [1, 2, 3]
      .flatMap((seed) => decisions(['novice', 'novice', 'sleuth'], seed))
      .filter(({ view }) => view.table.phase === 'disprove');
    expect(new Set(shows.map(({ view }) => view.me.showable.length)).size).toBeGreaterThan(1);
    for (const { state, view } of shows) {
      // The pace is set from the table, so the table must not tell what the bot could show.
      const { table } = viewOf(dealtOtherwise(state, state.current), view.seat, view);
      expect(table).toEqual(view.table);
      expect(clueRules.bots!.pace(table, view.settings)).toEqual({ millis: 1500, exact: true });
    }
  });
});

describe.each(BOT_LEVELS)('a %s', (level) => {
  test('finishes games legally at every size and setting', () => {
    for (const seats of [3, 4, 5, 6]) {
      for (const settings of MOVEMENTS.flatMap((movement) =>
        ANSWERS.map((answers) => ({ movement, answers })),
      )) {
        const end = botGame([level, ...Array<string>(seats - 1).fill('novice')], seats, {
          settings,
        });
        expect(end.winner).not.toBeNull();
        expect(end.log.length).toBeLessThan(300);
      }
    }
  });

  test('takes over in mid-game from someone who played at random, and wins', () => {
    const late: Think<ClueShape> = (view, seed) =>
      (view.table.log.length < 40 ? dozing : think)(view, seed);
    const idle = { level, think: dozing };
    for (const seed of [1, 2, 3]) {
      expect(play({ contestants: [idle, { level, think: late }, idle], seed }).winner).toBe('s1');
    }
  });

  test('never accuses as a stand-in, even when it is sure', () => {
    let sure = 0;
    for (let seed = 0; seed < 4; seed++) {
      const { log } = play({
        contestants: [{ level, think, standIn: true }, bot('novice'), { level, think: dozing }],
        seed,
        watch(_, view) {
          if (view.standIn && think({ ...view, standIn: false }, 1).type === 'accuse') sure++;
        },
      });
      expect(log.filter(({ type, by }) => type === 'accusation' && by === 's0')).toEqual([]);
    }
    expect(sure).toBeGreaterThan(0);
  });

  test('comes to an accusation though rivals summon it at every chance', () => {
    const pest: Think<ClueShape> = (view, seed) => {
      const { phase, players } = view.table;
      if (players[0]!.out) return think({ ...view, level: 'sleuth' }, seed);
      if (phase === 'suggest') return { type: 'suggest', suspect: 'scarlet', weapon: 'rope' };
      if (view.me.can.includes('passage')) return { type: 'passage' };
      return think({ ...view, level: 'novice', standIn: true }, seed);
    };
    for (let seed = 0; seed < 2; seed++) {
      const { log } = play({
        contestants: [bot(level), { level, think: pest }, { level, think: pest }],
        seed,
      });
      expect(log.some(({ type, by }) => type === 'accusation' && by === 's0')).toBe(true);
    }
  });

  test('makes its best guess once its patience has run out', () => {
    const round = ['s0', 's1', 's2'].map((by): LogEntry => ({ type: 'stuck', by, roll: 1 }));
    const after = (rounds: number) =>
      think(
        scene(
          level,
          { phase: 'end', log: Array(rounds).fill(round).flat() },
          { can: ['accuse', 'end'] },
        ),
        1,
      );
    expect(after(ROUNDS_BEFORE_GUESSING - 1).type).toBe('end');
    expect(after(ROUNDS_BEFORE_GUESSING).type).toBe('accuse');
  });

  test('heads for another room when the nearest one’s door is blocked', () => {
    const destinations = ['17,7', '15,7'] as const;
    const hand = ['scarlet', 'white', 'knife', 'wrench', 'dining-room', 'ballroom'] as const;
    const move = (mustard: '17,6' | '23,7') =>
      think(
        scene(
          level,
          { phase: 'move', tokens: { scarlet: '16,7', mustard } as never },
          { destinations, hand, can: ['move'] },
        ),
        1,
      );
    expect(move('23,7')).toEqual({ type: 'move', to: '17,7' });
    expect(move('17,6')).toEqual({ type: 'move', to: '15,7' });
  });
});

describe('the levels', () => {
  test.each(['novice', 'sleuth'])('a %s accuses only when it is sure', (level) => {
    for (let seed = 0; seed < 20; seed++) {
      const { table, me, seat } = decisions([level, level, level, level], seed).at(-1)!.view;
      expect(solve(positionOf(table, { ...me, seat })).solutions).toHaveLength(1);
    }
  });

  test('a master shows a rival the card that they have seen before, or else keeps its room back', () => {
    const table = { phase: 'disprove', current: 's1', asking: 's0' } as const;
    const showable = ['knife', 'study'] as const;
    for (let seed = 0; seed < 5; seed++) {
      expect(think(scene('master', table, { showable }), seed)).toEqual({
        type: 'show',
        card: 'knife',
      });
      const shown = [{ entry: 0, to: 's1', card: 'study' }] as const;
      expect(think(scene('master', table, { showable, shown }), seed)).toEqual({
        type: 'show',
        card: 'study',
      });
    }
  });

  test('each beats a table of the level below', () => {
    const least = (one: string, others: string) =>
      interval(
        hold({ challenger: bot(one), field: Array(3).fill(bot(others)), games: 60, firstSeed: 1 }),
      )[0];
    expect(least('sleuth', 'novice')).toBeGreaterThan(0.5);
    expect(least('master', 'sleuth')).toBeGreaterThan(0.25);
  });

  test('the arena’s interval is Wilson’s', () => {
    expect(interval({ wins: 81, games: 263 })).toEqual([
      expect.closeTo(0.2553, 4),
      expect.closeTo(0.3662, 4),
    ]);
  });
});
