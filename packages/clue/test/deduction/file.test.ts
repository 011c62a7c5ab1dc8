import { readdirSync, readFileSync } from 'node:fs';
import { seededChance } from '@parlour/engine';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { POSITION_BYTES, solveFile } from '../../src/deduction/file';

const FIXTURES = new URL('fixtures/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, FIXTURES));

const GAME = {
  players: [
    { name: 'Zoë', cards: 6 },
    { name: 'Bo', cards: 6 },
    { name: 'Cy', cards: 6 },
  ],
  me: 'Zoë',
  hand: ['mustard', 'white', 'knife', 'hall', 'study', 'lead-pipe'],
  events: [
    {
      type: 'suggestion',
      by: 'Zoë',
      cards: ['green', 'rope', 'kitchen'],
      passed: ['Bo'],
      shownBy: 'Cy',
      shown: 'rope',
    },
    {
      type: 'suggestion',
      by: 'Bo',
      cards: ['scarlet', 'wrench', 'library'],
      passed: ['Cy', 'Zoë'],
      shownBy: null,
    },
    { type: 'accusation', by: 'Cy', cards: ['scarlet', 'wrench', 'library'] },
    { type: 'has', player: 'Bo', card: 'ballroom' },
    { type: 'lacks', player: 'Cy', card: 'revolver' },
  ],
};
const TEXT = JSON.stringify(GAME, null, 2);
const solveText = (text: string) => solveFile(Buffer.from(text));
const solveWith = (changes: object) => solveText(JSON.stringify({ ...GAME, ...changes }));
const andThen = (...events: unknown[]) => solveWith({ events: [...GAME.events, ...events] });
const problem = (words: string) => ({ problem: expect.stringContaining(words) });

describe('a position file', () => {
  test.each(readdirSync(FIXTURES).filter((name) => !name.includes('answer')))(
    '%s has its known answer',
    (name) => {
      const expected = JSON.parse(
        read(name.replace('.json', '.answer.json')).toString(),
        (_, value) => (typeof value === 'number' ? expect.closeTo(value, 8) : value),
      );
      expect(solveFile(read(name))).toEqual({ answer: expected });
    },
  );

  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
    ['big-endian UTF-16 with no mark', iconv.encode(TEXT, 'utf-16be')],
    ['UTF-32', iconv.encode(TEXT, 'utf-32le', { addBOM: true })],
    ['Windows-1252', iconv.encode(TEXT, 'windows-1252')],
    ['decomposed accents', Buffer.from(TEXT.normalize('NFD'))],
    ['old Mac line ends', Buffer.from(TEXT.replaceAll('\n', '\r'))],
    ['stray and hard spaces', Buffer.from(TEXT.replace(/"([^"]*)"/g, '" $1\u00A0"'))],
    ['a fence from a chat', Buffer.from(`\`\`\`json\r\n${TEXT}\r\n\`\`\``)],
    [
      'notes of one’s own',
      Buffer.from(
        TEXT.replace('"name"', '"token": "red", "name"').replace('"me"', '"note": "Friday", "me"'),
      ),
    ],
    ['curly quotes', Buffer.from(TEXT.replace(/"([^"]*)"/g, '“$1”'))],
    ['comments and trailing commas', Buffer.from(`// Friday\n${TEXT.replace(/\n}$/, ',\n}')}`)],
    [
      'capitals',
      Buffer.from(
        TEXT.replace(/"(?!Zoë|Bo|Cy)[\w-]+"/g, (word) => word.toUpperCase()).replace(
          '"me": "Zoë"',
          '"me": "ZOË"',
        ),
      ),
    ],
    [
      'the box’s names',
      Buffer.from(
        TEXT.replace('mustard', 'Col. Mustard')
          .replace('lead-pipe', 'Lead Pipe')
          .replace('knife', 'dagger')
          .replace('wrench', 'the spanner'),
      ),
    ],
  ])('reads the same with %s', (_, bytes) => {
    expect(solveFile(bytes)).toEqual(solveText(TEXT));
    expect(solveFile(bytes)).toHaveProperty('answer.cards.rope.Cy', 1);
  });

  test('names the first event that no deal fits', () => {
    const has = (card: string) => ({ type: 'has', player: 'Bo', card });
    expect(andThen(has('wrench'), has('rope'), has('knife'))).toEqual(problem('event 7 '));
  });

  test('counts those who also showed', () => {
    const cards = ['white', 'knife', 'lounge'];
    const both = {
      type: 'suggestion',
      by: 'Bo',
      cards,
      passed: [],
      shownBy: 'Zoë',
      alsoShownBy: ['Cy'],
    };
    expect(andThen(both)).toHaveProperty('answer.cards.lounge.Cy', 1);
  });

  test('keeps a player called __proto__ as text', () => {
    const result = solveText(TEXT.replaceAll('Cy', '__proto__'));
    expect(JSON.stringify(result)).toContain('"rope":{"Zoë":0,"Bo":0,"__proto__":1,"envelope":0}');
  });

  test.each([
    ['The file is empty', solveText(' \n')],
    ['comma expected on line 3', solveText('{\n"me": "Bo"\n"hand": []}')],
    ['"Me" is given twice', solveText('{"me": "Bo", "Me": "Cy"}')],
    [
      'letters on line 4 cannot be read',
      solveFile(Buffer.concat([Buffer.from('\uFEFF'), iconv.encode(TEXT, 'windows-1252')])),
    ],
    ['nests brackets', solveText('['.repeat(100_000))],
    ['value expected on line 1', solveText('[},'.repeat(100_000))],
    ['more than 100000 values', solveText(`[${'1,'.repeat(100_000)}]`)],
    ['too large', solveFile(new Uint8Array(POSITION_BYTES + 1))],
    ['the limit is 2000', solveWith({ events: Array(2001).fill(GAME.events[3]) })],
    ['cannot be "envelope"', solveText(TEXT.replaceAll('Cy', 'Envelope'))],
    ['earlier player', solveText(TEXT.replaceAll('Cy', 'bo'))],
    ['hold 17 cards', solveText(TEXT.replace('6', '5'))],
    ['"hand" has 1 cards', solveWith({ hand: ['plum'] })],
    ['"hand" needs "me"', solveWith({ me: null })],
    [
      'every card of one kind',
      solveWith({ hand: ['scarlet', 'mustard', 'white', 'green', 'peacock', 'plum'] }),
    ],
    [
      'event 6, "poison" in "card" is not a card',
      andThen({ type: 'has', player: 'Bo', card: 'poison' }),
    ],
    ['event 6, "Di" in "player" is not one', andThen({ type: 'has', player: 'Di', card: 'rope' })],
    ['event 6, "showby" is not a field', andThen({ ...GAME.events[1], showBy: 'Cy' })],
    ['event 6, the card shown, plum,', andThen({ ...GAME.events[0], shown: 'plum' })],
    [
      'one suspect, one weapon and one room',
      andThen({ ...GAME.events[2], cards: ['plum', 'green', 'hall'] }),
    ],
    ['their own suggestion', andThen({ ...GAME.events[1], passed: ['Bo'] })],
  ])('is refused with: %s', (words, result) => {
    expect(result).toEqual(problem(words));
  });

  test('is answered at its limits', () => {
    expect(solveText(TEXT + ' '.repeat(POSITION_BYTES - Buffer.byteLength(TEXT)))).toHaveProperty(
      'answer',
    );
    expect(solveWith({ events: Array(2000).fill(GAME.events[3]) })).toHaveProperty('answer');
  });

  test('gets an answer or a problem however it is damaged', () => {
    const chance = seededChance(1);
    const kinds = new Set<string>();
    for (let round = 0; round < 1500; round++) {
      const bytes = Buffer.from(TEXT);
      bytes[chance.below(round % 10 ? bytes.length : 4)] = chance.below(round % 2 ? 256 : 128);
      kinds.add(String(Object.keys(solveFile(bytes))));
    }
    expect(kinds).toEqual(new Set(['answer', 'problem']));
  });
});
