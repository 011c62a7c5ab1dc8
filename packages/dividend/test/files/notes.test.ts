import { pick, seededChance, shuffle } from '@parlour/engine';
import { expect, test } from 'vitest';
import { notesOn, objectsIn, read, SIX, table, THREE, turned } from './read';

const ROWS = table(THREE);
const WORDS = THREE.flat().join('\n');

test.each<[string, Record<string, string[]>]>([
  [ROWS, {}],
  [table(THREE, '\n').replace(/(broom|cork)\n/g, '$1\n\n'), {}],
  [`A,B,C,D,E,F\n${ROWS}`, { header: ['A, B, C, D, E, F'] }],
  [`A,B,C,D,E,F\n${table(SIX)}`, { header: ['A, B, C, D, E, F'], 'by-row': ['A'] }],
  [`Ours\n# new\n${ROWS}`, { remarks: ['Ours', '# new'] }],
  [`Round 1: ${ROWS}`, { labels: ['Round 1:'] }],
  [`- ${ROWS.replace('broom', 'broom.')}`, { marks: ['- teapot', 'broom.'] }],
  [ROWS.replace(',cork', ' and cork'), { split: ['torch and cork'] }],
  ['a,b,c\nd,e,f', { joined: ['a, b, c'] }],
  [table(turned(THREE)), { 'by-column': ['teapot', 'glue', 'oar'] }],
  [
    `A,B,C,D,E,F,by\n${ROWS.replace('broom', 'broom,Ann')}`,
    { header: ['A, B, C, D, E, F, by'], cells: ['by'] },
  ],
  [
    `${WORDS}\nLamp\nhat\n${'x'.repeat(41)}\ncoat`,
    {
      'word-list': ['teapot'],
      repeats: ['Lamp'],
      unfit: [`${'x'.repeat(39)}…`],
      remainder: ['hat', 'coat'],
    },
  ],
])('the notes on %j say what was guessed or left out, and no more', async (file, notes) => {
  expect(await notesOn(file)).toEqual(notes);
});

test('a note gives a few examples in English, and counts the rest', async () => {
  expect(await read(`${WORDS}\n${WORDS}`)).toMatchObject({
    notes: [
      'A plain list was cut into boards of six, in its order, from: “teapot”.',
      'Left out as a repeat: “teapot”, “lamp”, “bicycle”, “rolling pin”, “piano” and 13 more.',
    ],
    noteDetails: [{ kind: 'word-list' }, { kind: 'repeats', count: 18 }],
  });
});

test('boards in the form of an answer are read back untouched', async () => {
  const objects = [[...'ABCDEF'], ['- a', '1. b', 'Round 1: c', '"d"', 'e, f', 'and g.']];
  const answer = { boards: objects.map((one) => ({ id: 'C9', objects: one })), notes: [] };
  expect(await objectsIn(JSON.stringify(answer))).toEqual(objects);
});

test('in any mix of habits, a file is read as meant, and with an object missing it is refused', async () => {
  const chance = seededChance(11);
  const any = <Item>(...items: Item[]): Item => pick(chance, items);
  for (let round = 0; round < 400; round++) {
    const words = shuffle(chance, SIX.flat());
    const boards = Array.from({ length: any(3, 4, 5) }, (_, at) => words.slice(at * 6, at * 6 + 6));
    const [title, end] = [any('', 'Party night\n\n', '# ours\n'), any('', '\n', '\n\nHave fun!')];
    const heading = any('', 'Round N\n', '## Shelf\n', 'Shelf:\n\n');
    const isList = any(true, false);
    const start = isList ? any('', '- ', '•\t', '☐ ') : any('', '- ', 'N. ', 'Round N: ', 'N,');
    const between = isList ? `\n${start}` : any(',', ', ', '、', '، ');
    const [quote, gap] = [any('', '', '"', "'"), isList ? '\n\n' : any('\n', '\n\n')];
    const write = (all: string[][]) =>
      title +
      all
        .map((one, at) =>
          (heading + start + one.map((word) => quote + word + quote).join(between)).replaceAll(
            'N',
            `${at + 1}`,
          ),
        )
        .join(gap) +
      end;

    expect(await objectsIn(write(boards)), write(boards)).toEqual(boards);
    const short = write(boards.with(1, boards[1]!.slice(1)));
    expect(await objectsIn(short), short).toMatch(/and this has 5\.$/);
  }
});
