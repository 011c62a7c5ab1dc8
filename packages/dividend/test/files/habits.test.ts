import { describe, expect, test } from 'vitest';
import { NAMES, notesOn, objectsIn, read, SIX, table, THREE, turned } from './read';

const ROWS = table(THREE, ', ');
const WORDS = THREE.flat();
const notSix = (line: number, found: number): string =>
  `Line ${line}: a board needs six objects, and this has ${found}.`;
const NO_COMMAS = 'Line 1: put commas, semicolons or tabs between the objects.';
const list = (marker: string, objects: readonly string[]): string =>
  objects.map((object, at) => `${marker.replace('@', 'abcdef'.charAt(at))}${object}\n`).join('');

describe('lists with different bullets', () => {
  const headed = (markers: readonly string[]): string =>
    THREE.map((board, at) => `${NAMES[at]}\n${list(markers[at]!, board)}`).join('');

  test.each([
    headed(['•\t', '•\t', 'o\t']),
    headed(['\uF0B7\t', 'o\t', '§\t']),
    headed(['- ', 'o ', '@) ']),
    `${list('• ', THREE[0]!)}\nBoard 2,Board 3\n${table(turned(THREE.slice(1)))}`,
  ])('are all read: %j', async (file) => {
    expect(await objectsIn(file)).toEqual(THREE);
    expect((await notesOn(file)).remarks ?? []).not.toContain('teapot');
  });

  test('are refused if one is short', async () => {
    const file = headed(['•\t', '•\t', 'o\t']).replace('o\tnet\n', '');
    expect(await objectsIn(file)).toBe(notSix(16, 5));
  });
});

test('headings over groups of any length are no words of the list', async () => {
  const file = `Indoors\n${list('', WORDS.slice(0, 10))}\nOutdoors\n${list('', WORDS.slice(10))}`;
  expect(await objectsIn(file)).toEqual(THREE);
  expect(await notesOn(file)).toMatchObject({ remarks: ['Indoors', 'Outdoors'] });
});

describe('what is typed after an object', () => {
  test.each([
    ['cork <- for the kids', { remarks: ['<- for the kids'] }],
    ['cork ← new', { remarks: ['← new'] }],
    ...['cork*', 'cork?', 'cork ??', 'cork 😂', 'cork👍🏽❤️'].map((text) => [
      text,
      { marks: [text] },
    ]),
  ] as [string, object][])('is taken off %j, with a note', async (text, notes) => {
    for (const file of [ROWS, THREE.map((board) => list('', board)).join('\n')]) {
      expect(await objectsIn(file.replace('cork', text))).toEqual(THREE);
      expect(await notesOn(file.replace('cork', text))).toEqual(notes);
    }
  });

  test.each(['cork (easy)', 'bat [animal]', '*cork*', 'Guess Who?', 'glue*'])(
    'may be part of %j, and is kept with a note',
    async (text) => {
      const file = ROWS.replace('cork', text);
      expect(await objectsIn(file)).toContainEqual(THREE[1]!.with(5, text));
      expect(await notesOn(file)).toEqual({ kept: [text] });
    },
  );
});

test('a trade mark is no emoji', async () => {
  expect(await notesOn(ROWS.replace('cork', 'Lego®'))).toEqual({});
});

test('a board that is there twice, in any order, is kept with a note', async () => {
  const again = SIX[3]!.toReversed();
  const file = table([SIX[3]!, SIX[4]!, again]);
  expect(await objectsIn(file)).toHaveLength(3);
  expect(await notesOn(file)).toEqual({ twice: [again.join(', ')] });
});

describe('chatter', () => {
  const CHAT = THREE.map((board) => `Bo — Today at 18:30\n${board.join(', ')}\n`).join('');

  test.each([
    [ROWS, 'haha, nice, thanks'],
    [CHAT, 'right, my turn, hang on'],
  ])('is left out of %j', async (file, line) => {
    expect(await objectsIn(file + line)).toEqual(THREE);
    expect((await notesOn(file + line)).remarks).toContain(line);
  });

  test('is not a line that is numbered as the boards are', async () => {
    const file = `Bo — Today at 18:30\n1. ${SIX[3]!.join(', ')}\n2. cat, dog, hen`;
    expect(await objectsIn(file)).toBe(notSix(3, 3));
  });

  test.each([
    ['pan, pot, lid, mug, jug', 5],
    ['pan, pot, lid, mug', 4],
    ['pan, pot, lid\nmug, jug', 3],
  ])('is not %j, which may be a short board', async (lines, found) => {
    expect(await objectsIn(CHAT + lines)).toBe(notSix(7, found));
  });
});

describe('objects numbered along a line', () => {
  const along = (name: string, objects: readonly string[]): string =>
    `${name} ${objects.map((object, at) => `${at + 1}) ${object}`).join(' ')}\n`;

  test.each([':', ' -', ''])('are read after a name and %j', async (mark) => {
    const file = THREE.map((board, at) => along(NAMES[at] + mark, board)).join('');
    expect(await objectsIn(file)).toEqual(THREE);
  });

  test('are refused if one is missing', async () => {
    const file = along('Home', THREE[0]!) + along('Desk', THREE[1]!.slice(1));
    expect(await objectsIn(file)).toBe(notSix(2, 5));
  });
});

describe('a column of levels', () => {
  const LEVELS = ['easy', 'Hard', 'medium'];
  const AFTER = table(THREE.map((board, at) => [...board, LEVELS[at]!]));

  test.each([AFTER, table(THREE.map((board, at) => [LEVELS[at]!, ...board]))])(
    'is left out of %j',
    async (file) => {
      expect(await objectsIn(file)).toEqual(THREE);
      expect(await notesOn(file)).toEqual({ cells: LEVELS });
    },
  );

  test('does not make up for a missing object', async () => {
    expect(await objectsIn(AFTER.replace('torch,', ''))).toBe(notSix(2, 5));
  });
});

test.each(['', 'English\tBackwards\n'])(
  'of a vocabulary list under %j, the left column is read',
  async (header) => {
    const pairs = WORDS.map((word) => [word, [...word].toReversed().join('')]);
    const file = `${header}${table(pairs, '\t')}hat\ttah`;
    expect(await objectsIn(file)).toEqual(THREE);
    expect((await notesOn(file)).cells).toContain('topaet');
  },
);

describe('spaces between objects', () => {
  const grids = (across: number, space: string): string =>
    THREE.map((board) =>
      board.map((object, at) => object + ((at + 1) % across ? space : '\n')).join(''),
    ).join('\n');

  test('will do for six words that are the whole file', async () => {
    const file = SIX[3]!.join(' ');
    expect(await objectsIn(file)).toEqual([SIX[3]]);
    expect(await notesOn(file)).toEqual({ split: [file] });
    expect(await objectsIn('this is not a boards file')).toBe(NO_COMMAS);
  });

  test.each([2, 3])('will do in a grid %i across, if they are wide', async (across) => {
    expect(await objectsIn(grids(across, '   '))).toEqual(THREE);
  });

  test('are named as the fault in a grid, if they are single', async () => {
    expect(await objectsIn('pan pot lid\nmug jug tray')).toBe(NO_COMMAS);
  });
});

test.each([
  ['boards-not-six', 'pan, pot, lid, mug, jug, tray, cup', 'pan, pot, lid, mug, jug, tray, cup'],
  ['boards-no-delimiter', 'pan pot lid mug jug tray', 'pan pot lid mug jug tray'],
  ['boards-cell-error', 'pan, #REF!, lid, mug, jug, tray', 'pan, #REF!, lid, mug, jug, tray'],
  ['boards-quote', 'pan, "pot, lid', 'pan, "pot, lid'],
  ['boards-object-too-long', `a, b, c, d, e, ${'f'.repeat(50)}`, `${'f'.repeat(39)}…`],
])('the refusal %s quotes what is at fault', async (reason, line, start) => {
  const message: unknown = expect.stringContaining(`. It begins “${start}”.`);
  expect(await read(ROWS + line)).toMatchObject({
    problem: { reason, message, params: { line: 4, start } },
  });
});
