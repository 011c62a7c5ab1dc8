import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../src/decode';

const WESTERN = 'café,piñata,lamp\r\nsofa,piano,broom\r\n';

describe.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])('%s', (encoding) => {
  test.each([
    ['Western text', WESTERN],
    ['text that opens with a zero in the other byte', '一个茶壶,台灯,自行车,沙发,钢琴,扫帚\n'],
    ['text with no Western separator', 'ant、bee、cat、dog、eel、fox'],
    ['a long note in another script', `{"note":"${'一个茶壶在桌上'.repeat(500)}"}`],
  ])('is recognised in %s, with a mark or without', (_, text) => {
    for (const addBOM of [true, false]) {
      const bytes = iconv.encode(text, encoding, { addBOM });
      expect(decodeText(bytes)).toEqual({ text, encoding, mismarked: false });
    }
  });
});

test.each([WESTERN, 'þvottavél,lampi'])('%j in single bytes is taken for Windows-1252', (text) => {
  const encoding = 'windows-1252';
  expect(decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding, mismarked: false });
});

test.each([`\0${WESTERN}`, WESTERN.padEnd(512, '\0')])(
  'a stray zero or padding does not make a file wide: %#',
  (text) => {
    expect(decodeText(Buffer.from(text))).toMatchObject({ text, encoding: 'utf-8' });
  },
);

test('a file marked as UTF-8 that has other bytes is reported', () => {
  const bytes = Buffer.concat([Buffer.from('\uFEFFZo'), iconv.encode('ë', 'windows-1252')]);
  expect(decodeText(bytes)).toEqual({ text: 'Zo\uFFFD', encoding: 'utf-8', mismarked: true });
});
