import { cleanText } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { countWords, warningsFor, whyBadClue } from '../src/check';
import { rhymesOf } from '../src/rhymes';
import { BUILT_IN_BOARDS, type Channel } from '../src/table';

const check = (target: string, text: string, channel: Channel = 'do') =>
  whyBadClue(cleanText(text), channel, target);
const warnings = (target: string, text: string, channel: Channel = 'do') =>
  warningsFor(text, channel, { target, rhymes: rhymesOf(target) });

describe('the check refuses', () => {
  test.each([
    ['stapler', 'Staplers'],
    ['stapler', 'STÁPLER'],
    ['stapler', 'sta-pler'],
    ['stapler', 's t a p l e r'],
    ['stapler', 's.t.a.p.l.e.r'],
    ['stapler', 'sta1pler'],
    ['stapler', 'ｓｔａｐｌｅｒ'],
    ['stapler', 'ⓢⓣⓐⓟⓛⓔⓡ'],
    ['stapler', 'sta\u200Dpler'],
    ['rake', 'brake'],
    ['knife', 'knives'],
    ['knife', 'penknives'],
    ['scarf', 'scar ves'],
    ['diary', 'diaries'],
    ['rolling pin', 'rollingpins'],
    ['toothbrush', 'tooth brushes'],
    ['piñata', 'PIÑATA'],
    ['Straße', 'strasse'],
    ['ёлка', 'Елками'],
    ['傘', '雨傘'],
    ['R2D2', 'r2 d2'],
    ['__proto__', 'proto'],
  ])('for %s, “%s”, and names the word', (target, word) => {
    expect(check(target, `near ${word}!`)).toMatchObject({
      code: 'bad-clue',
      reason: 'clue-spells-target',
      message: expect.stringContaining(word),
    });
  });

  test('every built-in object as its own clue', () => {
    for (const object of BUILT_IN_BOARDS.flatMap(({ objects }) => objects)) {
      expect(check(object, object.toUpperCase())?.reason).toBe('clue-spells-target');
    }
  });

  test.each([
    'starts with s',
    'Starts with "S".',
    'begins with an s',
    'begins with the letter s somehow',
    'starts with a',
    'starts with st',
    'starts with s, on desks',
    'ends in r',
    'first letter is s',
    'seven letters',
    'a 7-letter word',
    'two syllables',
    'rhymes with cake',
    'empieza por g',
    'Starts with S. Joins paper',
    'starts with s joins paper',
    'ends with r (obviously)',
    's is the first letter',
    'has seven letters',
  ])('the spelling hint “%s”', (text) => {
    expect(check('stapler', text)?.reason).toBe('clue-spelling-hint');
  });

  test.each(['desk 📎', '🇬🇧 office', 'desk ✂', 'desk 1️⃣'])('the emoji in “%s”', (text) => {
    expect(check('stapler', text)?.reason).toBe('clue-emoji');
  });

  test.each(['', '   ', '?!…', '\u200B\0'])('%j, which has no words', (text) => {
    expect(check('stapler', text)?.reason).toBe('clue-empty');
  });

  test('a fourth word in WHERE or LOOK, an eighth in DO, and an 81st character', () => {
    for (const [channel, most] of [
      ['where', 3],
      ['look', 3],
      ['do', 7],
    ] as const) {
      expect(check('rake', 'word '.repeat(most), channel)).toBeNull();
      expect(check('rake', 'word '.repeat(most + 1), channel)?.reason).toBe('clue-too-many-words');
    }
    expect(check('rake', 'e\u0301'.repeat(80))).toBeNull();
    expect(check('rake', 'e'.repeat(81))?.reason).toBe('clue-too-long');
  });
});

test.each([
  ['rake', 'extra keen'],
  ['stapler', 'starts with a key'],
  ['stapler', 'joins two letters'],
  ['hose', 'starts with U-bend'],
  ['stapler', 'staples'],
  ['pencil', 'ends in a point'],
  ['pencil', 'writes letters'],
  ['stapler', 'holds two letters together'],
  ['trumpet', 'sounds like a fanfare'],
  ['rolling pin', 'spinning wood'],
  ['deck of cards', 'box of paper'],
  ['toothbrush', 'tooth'],
  ['stapler', '<img onerror=x>'],
  ['stapler', '=1+1'],
  ['+++', 'anything'],
])('for %s, the check allows “%s”', (target, text) => {
  expect(check(target, text)).toBeNull();
});

describe('the check warns', () => {
  test.each([
    ['rake', 'cake', 'rhyme'],
    ['rake', 'steak', 'rhyme'],
    ['rolling pin', 'tin', 'rhyme'],
    ['deckchair', 'stair', 'rhyme'],
    ['stapler', 'staples', 'stem'],
    ['grater', 'grating', 'stem'],
    ['binoculars', 'binocular', 'stem'],
    ['toothbrush', 'tooth', 'compound'],
    ['toothbrush', 'teeth', 'compound'],
    ['stapler', 'S', 'initial'],
    ['rolling pin', 'pin', 'word'],
    ['rolling pin', 'Pins', 'word'],
    ['rolling pin', 'rolling', 'word'],
    ['piñata', 'PINATA', 'spelling'],
  ])('for %s, that “%s” is a %s', (target, word, kind) => {
    expect(check(target, word)).toBeNull();
    expect(warnings(target, word)).toEqual([{ kind, word }]);
  });

  test('of a word that belongs to another channel', () => {
    expect(warnings('mitten', 'red hands', 'where').map(({ kind }) => kind)).toEqual([
      'looks',
      'body',
    ]);
    expect(warnings('whisk', 'red kitchen', 'look')).toEqual([{ kind: 'place', word: 'kitchen' }]);
  });

  test('of nothing in an honest clue', () => {
    expect(warnings('stapler', 'a clerk’s desk', 'where')).toEqual([]);
    expect(warnings('anchor', 'holds a ship')).toEqual([]);
    expect(warnings('boot', 'on a foot')).toEqual([]);
  });
});

test.each([
  ['office desk', 2],
  ['jack-in-box', 1],
  ['jack-in-the-box', 4],
  ['desk/office', 2],
  ['desk,office', 2],
  ['desk.office', 2],
  ['desk_office', 2],
  ['desk - office', 2],
  ['desk—office', 2],
  ['chef’s table', 2],
  ['3.5 inches', 2],
  ['U.S. office', 2],
  ['на столе', 2],
  ['मेज़ पर', 2],
  ['على المكتب', 2],
  ['学校の机', 3],
])('“%s” counts as %i', (text, words) => {
  expect(countWords(text)).toBe(words);
});
