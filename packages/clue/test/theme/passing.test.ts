import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { CARDS } from '../../src';
import { fileOf, linkTo, readThemeFile, readThemeLink } from '../../src/theme/passing';

/** As the first format wrote it. */
const FILE = readFileSync(new URL('theme-1.json', import.meta.url), 'utf8');
const THEME = {
  question: 'Who hid Zoë’s slippers, and where?',
  names: {
    scarlet: 'Zoë',
    white: 'Dr. Orchid',
    'lead-pipe': 'the "good" ladder',
    rope: '7',
    'billiard-room': 'Café, upstairs',
  },
};
const LINK = linkTo(THEME, 'http://localhost:3000');

test('a theme is written in the first format, as a file and in a link', () => {
  expect(fileOf(THEME)).toBe(FILE);
  const packed = Buffer.from(JSON.stringify(JSON.parse(FILE))).toString('base64url');
  expect(LINK).toBe(`http://localhost:3000/theme#${packed}`);
});

test.each([
  ['as it was written', Buffer.from(FILE)],
  ['with a byte-order mark and CRLF', Buffer.from(`\uFEFF${FILE.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', iconv.encode(FILE, 'utf-16le', { addBOM: true })],
  ['in UTF-16 with no mark', iconv.encode(FILE, 'utf-16be')],
  ['with a comment and a last comma', Buffer.from(`// Ours\n${FILE.replace('s"\n', 's",\n')}`)],
  ['with cards as people type them', Buffer.from(FILE.replace('lead-pipe', 'Lead Pipe'))],
])('a file is read %s', (_, bytes) => expect(readThemeFile(bytes)).toEqual(THEME));

test.each([
  [' \n', { cause: 'empty' }],
  [FILE + ' '.repeat(70_000), { cause: 'too-large' }],
  [iconv.encode(FILE, 'windows-1252'), { cause: 'not-unicode' }],
  ['Ann, Bo, Cy', { cause: 'not-a-theme' }],
  ['{"players":[]}', { cause: 'not-a-theme' }],
  ['['.repeat(60_000), { cause: 'not-a-theme' }],
  [FILE.replace('"format": 1', '"format": 2, "art": {}'), { cause: 'newer' }],
  [FILE.replace('"Zoë",', '"Zoë"'), { cause: 'not-json', line: 7 }],
  [FILE.slice(0, -4), { cause: 'not-json', line: 11 }],
  [FILE.replace('"white"', '"__proto__"'), { cause: 'unknown-key', key: '__proto__' }],
  [FILE.replace('"white"', '"Scarlet"'), { cause: 'repeated-key', key: 'scarlet' }],
  [FILE.replace('"7"', '7'), { cause: 'not-text', key: 'rope' }],
  [FILE.replace('"7"', '"ZOË"'), { cause: 'same-name', card: 'rope', other: 'scarlet' }],
  [FILE.replace('"7"', `"${'W'.repeat(25)}"`), { cause: 'long-name', card: 'rope' }],
  [FILE.replace('Who', 'W'.repeat(120)), { cause: 'long-question' }],
])('a bad file (%#) is refused with its cause', (file, fault) => {
  expect(readThemeFile(Buffer.from(file))).toEqual(fault);
});

test('a link is read among other words, and with the longest names', () => {
  expect(readThemeLink(`Try ours (${LINK.replace('#', '?ref=chat#')}).`)).toEqual(THEME);
  const names = Object.fromEntries(CARDS.map((card, at) => [card, `${'👩‍👩‍👧'.repeat(22)}${at}`]));
  expect(readThemeLink(linkTo({ names, question: null }, ''))).toEqual({ names, question: null });
});

test('a link that is cut short anywhere is refused', () => {
  for (let length = 0; length < LINK.length; length++)
    expect(readThemeLink(LINK.slice(0, length))).toEqual({ cause: 'bad-link' });
});
