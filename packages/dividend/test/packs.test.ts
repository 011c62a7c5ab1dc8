import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { shareOutQuestions } from '../scripts/playtest/questions';
import { faultyClues, guesserSheet, readClues, readGuesses } from '../scripts/playtest/sheets';
import { bestPurchase, worthOfPurchases, type Guess, type Trial } from '../scripts/playtest/worth';
import { BUILT_IN_BOARDS, PACKS, type Board, type Pack } from '../src/boards';
import { readBoards } from '../src/files';
import { LANGUAGES, type Language } from '../src/languages';
import { loadPack } from '../src/load-pack';
import { boardsOf } from '../src/packs';

const IDS: Record<Pack, string[]> = {
  original: numbered('', 18),
  everyday: numbered('E', 90),
  kids: numbered('K', 30),
};

/** The objects that a language calls by their English name. */
const AS_IN_ENGLISH: Record<Exclude<Language, 'en'>, string> = {
  es: `airbag, atlas, bikini, cable, cactus, ferry, frisbee, gong, hospital, hotel, hula hoop,
    iceberg, perfume, piano, pizza, piñata, robot, tractor, tuba`,
  fr: `airbag, ambulance, aquarium, atlas, aubergine, bikini, boomerang, bulldozer, cactus, cage,
    crayon, croissant, dragon, éclair, ferry, frisbee, globe, gong, harmonica, iceberg, igloo,
    invitation, lion, mayonnaise, menu, microscope, mozzarella, orange, palette, parachute,
    parasol, piano, pizza, puzzle, python, robot, rose, saxophone, scanner, skateboard, skis,
    spaghetti, table, thermostat, ticket, train, trampoline, tunnel, vase, webcam, yacht`,
  de: `airbag, aquarium, atlas, aubergine, baguette, ball, bikini, cello, croissant, frisbee,
    giraffe, gong, gorilla, hammer, hotel, jeans, laptop, magnet, mast, mayonnaise, mozzarella,
    muffin, museum, nest, orange, pizza, puzzle, python, rose, sandwich, scanner, shampoo,
    skateboard, sofa, spaghetti, t-shirt, thermostat, tiger, toaster, tuba, tunnel, ukulele, vase,
    webcam, wolf, zebra`,
  it: `airbag, baguette, banana, bikini, boomerang, broccoli, cactus, cinema, frisbee, gong,
    gorilla, hula hoop, iceberg, igloo, jeans, mozzarella, muffin, pizza, power bank, puzzle,
    robot, scanner, shampoo, skateboard, spaghetti, trombone, tuba, tunnel, webcam, yacht, yo-yo,
    yogurt, zebra`,
  pt: `airbag, atlas, banana, cinema, croissant, freezer, hospital, hotel, iceberg, muffin,
    perfume, piano, pizza, scanner, trombone, tuba, webcam, zebra`,
};

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);
}

function lowerCase(object: string): string {
  return object.toLowerCase();
}

function lettersOf(object: string): string {
  return object.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
}

function objectsOf(boards: readonly Board[]): (readonly string[])[] {
  return boards.map(({ objects }) => objects);
}

describe.each(LANGUAGES)('in %s', (language) => {
  describe.each(PACKS)('%s', (pack) => {
    const boards = boardsOf(pack, language);

    test('has all its boards, under the ids of every other language', () => {
      expect(boards.map(({ id }) => id)).toEqual(IDS[pack]);
    });

    test('has no object twice, whatever its case and accents', () => {
      const names = objectsOf(boards).flat().map(lettersOf);
      expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
    });

    test('would be taken unchanged as a host’s own boards', async () => {
      const file = new TextEncoder().encode(objectsOf(boards).join('\n'));
      const read = await readBoards(file);
      expect('boards' in read ? objectsOf(read.boards) : read).toEqual(objectsOf(boards));
    });

    test('is the same for a browser as for the server', async () => {
      expect(await loadPack(pack, language)).toEqual(boards);
    });
  });
});

test.each(LANGUAGES.filter((each) => each !== 'en'))('no English is left in %s', (language) => {
  const shared = AS_IN_ENGLISH[language].split(/,\s+/);
  const left = PACKS.flatMap((pack) =>
    boardsOf(pack, language).flatMap(({ objects }, index) => {
      const english = boardsOf(pack, 'en')[index]!.objects.map(lowerCase);
      return objects.map(lowerCase).filter((object) => english.includes(object));
    }),
  );
  expect(left.filter((object) => !shared.includes(object))).toEqual([]);
});

test('the original pack in English is the built-in boards', () => {
  expect(boardsOf('original', 'en')).toBe(BUILT_IN_BOARDS);
});

describe('a playtest', () => {
  const right: Guess = { object: 'whisk', sure: true };
  const wrong: Guess = { object: 'apron', sure: true };
  const unsure = (guess: Guess): Guess => ({ ...guess, sure: false });
  const trial = (guesses: Partial<Trial['guesses']>): Trial => ({
    target: 'whisk',
    guesses: { where: right, look: right, do: right, both: right, ...guesses },
  });

  test('values a purchase at the mean of points less coins', () => {
    const trials = [trial({}), trial({ where: wrong, do: unsure(wrong) })];
    expect(worthOfPurchases(trials)).toEqual({ where: 1.5, look: 3, do: -0.5 });
  });

  test('has an unsure guesser pay for both cheap clues, and guess from both', () => {
    const guesses = { where: unsure(wrong), look: unsure(right) };
    expect(worthOfPurchases([trial(guesses)])).toMatchObject({ where: 2, look: 2 });
    expect(worthOfPurchases([trial({ ...guesses, both: wrong })]).look).toBe(-3);
  });

  test('gives a tie to the cheaper clue', () => {
    expect(bestPurchase({ where: 2, look: 2, do: 2 })).toBe('where');
    expect(bestPurchase({ where: 1, look: 2, do: 2 })).toBe('look');
    expect(bestPurchase({ where: 1, look: 1, do: 2 })).toBe('do');
  });

  test('asks every question once, and no guesser about a board twice in one showing', () => {
    const sheets = shareOutQuestions(BUILT_IN_BOARDS, 1);
    const asked = sheets.flat().map(({ target, showing }) => `${target} ${showing}`);
    expect(new Set(asked).size).toBe(18 * 6 * 4);
    for (const sheet of sheets) {
      const met = sheet.map(({ board, showing }) => `${board.id} ${showing}`);
      expect([met.length, new Set(met).size]).toEqual([18 * 4, 18 * 4]);
    }
  });

  test('hands a guesser a sheet that does not depend on the target', () => {
    const clues = readClues('whisk | kitchen | wires | beat\napron | kitchen | cloth | wear');
    const sheetFor = (target: string): string =>
      guesserSheet([{ board: BUILT_IN_BOARDS[1]!, target, showing: 'where' }], clues);
    expect(sheetFor('whisk')).toContain('WHERE: kitchen');
    expect(sheetFor('whisk')).toBe(sheetFor('apron'));
  });

  test('sends back clues that are missing, too long or name the object', () => {
    expect(faultyClues(readClues('whisk | kitchen drawer | | whisk eggs'))).toHaveLength(3);
    expect(faultyClues(readClues('whisk | kitchen | wires | beat eggs'))).toEqual([]);
  });

  test('takes no guess that is off the board or does not say whether it is sure', () => {
    const questions = [{ board: BUILT_IN_BOARDS[1]!, target: 'whisk', showing: 'do' as const }];
    expect(readGuesses('1 | Apron | unsure', questions)[0]![1]).toEqual(unsure(wrong));
    expect(() => readGuesses('1 | anchor | sure', questions)).toThrow('Answer 1');
    expect(() => readGuesses('1 | apron', questions)).toThrow('Answer 1');
  });
});

describe('the kept playtests', () => {
  function keptResults(pack: Pack): Record<string, string>[] {
    const file = new URL(`../data/playtests/${pack}.csv`, import.meta.url);
    return parse<Record<string, string>>(readFileSync(file), { columns: true });
  }

  test.each(['everyday', 'kids'] as const)('are of the boards that %s has now', (pack) => {
    expect(keptResults(pack).map(({ board, objects }) => [board, objects])).toEqual(
      boardsOf(pack, 'en').map(({ id, objects }) => [id, objects.join('; ')]),
    );
  });

  test('give each purchase its share of the everyday boards', () => {
    const bests = keptResults('everyday').map((row) => row['best (model-labelled)']);
    const share = (name: string): number =>
      bests.filter((best) => best === name).length / bests.length;
    expect(share('WHERE')).toBeLessThanOrEqual(1 / 2);
    expect(share('LOOK')).toBeGreaterThanOrEqual(1 / 4);
    expect(share('DO')).toBeGreaterThanOrEqual(1 / 10);
  });
});
