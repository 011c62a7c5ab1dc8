import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readLocales } from '../scripts/locales';
import { faultsIn } from '../scripts/translations';
import { bestLanguage, withRegion } from '../src/kit/language/tags';
import { LOCALES, ROOT, wordsOf } from './reader';

test('every language has every message, with the placeholders of the English', () => {
  expect(faultsIn(LOCALES)).toEqual([]);
});

test('every folder of locales is a language that is offered', () => {
  const folders = readdirSync(join(ROOT, 'locales')).filter((name) => !name.includes('.'));
  expect(folders.sort()).toEqual(Object.keys(LOCALES.names).sort());
});

const ENGLISH = {
  'play.left': '{name} has {count, plural, one {a card} other {# cards}}',
  'play.went': 'Went to {room}',
  'nouns.hall.plain': 'the Hall',
  'nouns.pair.plain': '{one} and {other}',
};
const GERMAN = {
  'play.left': '{name} hat {count, plural, one {eine Karte} other {# Karten}}',
  'play.went': 'Ging {room_gender, select, f {zur} other {zum}} {room_bare}',
  'nouns.hall.plain': 'die Halle',
  'nouns.hall.bare': 'Halle',
  'nouns.hall.gender': 'f',
  'nouns.pair.plain': '{one} und {other}',
  'nouns.pair.bare': '{one_bare} und {other_bare}',
  'nouns.pair.gender': 'n',
};
const withGerman = (change = {}, more = {}) => ({
  names: {},
  areas: { en: { game: ENGLISH }, de: { game: { ...GERMAN, ...change } }, ...more },
});

describe('a translation', () => {
  test.each([
    ['', 'is missing'],
    ['{name} hat Karten', 'lacks {count}'],
    ['{nmae} hat {count}', 'has {nmae}'],
    ['{name, number} hat {count}', 'takes {name} for a number'],
    ['{name_dative} hat {count}', 'asks for the form "dative"'],
    ['{name} hat {count, plural, one {eine}', 'is not well-formed'],
    ["d'{name} hat {count}", 'lacks {name}, {count}: a straight apostrophe'],
    ['{name} hat {count, plural, eins {eine} other {#}}', 'has the case "eins"'],
  ])('of “%s” is reported, and gives way to the English', (message, fault) => {
    const locales = withGerman({ 'play.left': message });
    expect(faultsIn(locales)).toEqual([
      expect.stringContaining(`de/game.json: play.left ${fault}`),
    ]);
    expect(wordsOf('de', 'game', 'play', locales)('left', { name: 'Bo', count: 2 })).toBe(
      'Bo has 2 cards',
    );
  });

  test('with a key or a file that English lacks, or a noun short of a form, is reported', () => {
    const locales = withGerman({
      'play.old': 'Alt',
      'nouns.hall.bare': '',
      'nouns.hall.gendre': 'f',
    });
    locales.areas.de.gmae = { 'play.left': 'x' };
    expect(faultsIn(locales)).toEqual([
      'locales/de/game.json: nouns.hall.bare is missing',
      'locales/de/game.json: play.old is not in the English',
      'locales/de/game.json: nouns.hall.gendre is a form that no other noun has',
      'locales/de/gmae.json: play.left is not in the English',
    ]);
  });

  test('with a translated case is reported once, though a region inherits it', () => {
    const game = (step) => ({ game: { 'play.did': `{step, select, ${step} {x} other {y}}` } });
    const areas = { en: game('roll'), de: game('wurf'), 'de-AT': {}, nl: {} };
    expect(faultsIn({ names: {}, areas })).toEqual([
      expect.stringContaining('de/game.json: play.did has the case "wurf"'),
      'locales/nl/game.json is missing',
    ]);
  });

  test.each([
    ['de', '{\n"a": "x"\n"b": "y"}', 'game.json, line 3 is not JSON: comma expected.'],
    ['de', Buffer.from('{\n"a": "Wähle"}', 'latin1'), 'game.json, line 2: save the file as UTF-8.'],
    ['nl', '{}', 'lists "nl", which has no folder'],
    ['de_AT', '{}', '"de_AT" is not a tag'],
  ])('that cannot be read (%s, %#) says where and why', (tag, file, complaint) => {
    const folder = mkdtempSync(join(tmpdir(), 'locales-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'de'));
    writeFileSync(join(folder, 'de/game.json'), file);
    writeFileSync(join(folder, 'languages.json'), JSON.stringify({ [tag]: 'Name' }));
    expect(() => readLocales(folder)).toThrow(complaint);
  });

  test('brings its own grammar, which leaves people’s own text as it is', () => {
    const [play, nouns] = ['play', 'nouns'].map((name) =>
      wordsOf('de', 'game', name, withGerman()),
    );
    const hall = nouns.noun('hall');
    expect(play('went', { room: hall })).toBe('Ging zur Halle');
    expect(play('went', { room: nouns.noun('pair', { one: hall, other: '{Küche}' }) })).toBe(
      'Ging zum Halle und {Küche}',
    );
    expect(play('left', { name: hall, count: 1 })).toBe('die Halle hat eine Karte');
  });

  test('for a region holds only what differs from its language', () => {
    const locales = withGerman({}, { 'de-AT': { game: { 'play.went': 'Gang: {room_bare}' } } });
    const play = wordsOf('de-AT', 'game', 'play', locales);
    expect(faultsIn(locales)).toEqual([]);
    expect(play('went', { room: 'Saal' })).toBe('Gang: Saal');
    expect(play('left', { name: 'Bo', count: 3 })).toBe('Bo hat 3 Karten');
  });
});

test.each([
  [['pt-BR'], ['en', 'pt', 'pt-BR'], 'pt-BR'],
  [['pt-br'], ['en', 'pt-BR'], 'pt-BR'],
  [['pt-PT'], ['en', 'pt-BR', 'pt'], 'pt'],
  [['pt'], ['en', 'pt-BR'], 'pt-BR'],
  [['es-419', 'en'], ['en', 'es'], 'es'],
  [['fil', 'es'], ['en', 'es', 'fi'], 'es'],
  [['ja', '__proto__'], ['en', 'es'], 'en'],
])('a browser that wants %j, of %j, gets %s', (wanted, offered, language) => {
  expect(bestLanguage(wanted, offered)).toBe(language);
});

test('dates follow the browser’s region only within the page’s language', () => {
  const wanted = ['en-US', 'es-MX', 'pt-PT'];
  expect(['es', 'pt-BR', 'de'].map((tag) => withRegion(tag, wanted))).toEqual([
    'es-MX',
    'pt-BR',
    'de',
  ]);
});

describe('refusals', () => {
  const REASON =
    /(?:\b(?:illegal|forbidden|badClue|naming|badFile|tooLarge)\(|\bbadLine\([^,]+,|\bproblem\(\s*\d+,|\breason:)\s*'([\w-]+)'(?:,\s*(?:message: )?'([A-Z][^']*)')?/g;
  /** Only a program meets these, or else a finer reason comes with them. */
  const NOT_FOR_PLAYERS =
    'dropped invalid not-a-bots-turn not-found too-large too-many-sockets unknown-event'.split(' ');
  const games = Object.keys(LOCALES.areas.en).flatMap((area) => /(.*)-box$/.exec(area)?.[1] ?? []);

  /** The sentences that the code gives with each reason, where they are written out whole. */
  function reasonsIn(folders: string[]) {
    const reasons = new Map<string, string[]>();
    for (const folder of folders.map((name) => join(ROOT, name, 'src'))) {
      const files = readdirSync(folder, { recursive: true }).filter((name) => /\.ts$/.test(name));
      const code = files.map((name) => readFileSync(join(folder, name), 'utf8')).join();
      for (const [, reason, message = []] of code.matchAll(REASON)) {
        if (NOT_FOR_PLAYERS.includes(reason)) continue;
        reasons.set(reason, (reasons.get(reason) ?? []).concat(message));
      }
    }
    return reasons;
  }

  test.each([
    ['shell', ['packages/room', 'packages/client', 'apps/server']],
    ...games.map((game) => [game, [`packages/${game}`]]),
  ])('%s has a message for each reason and no other, in the server’s words', (area, folders) => {
    const reasons = reasonsIn(folders);
    const messages = Object.entries(LOCALES.areas.en[area])
      .filter(([key]) => key.startsWith('refusals.'))
      .map(([key, message]) => [key.replace('refusals.', ''), message]);
    expect(messages.map(([reason]) => reason).sort()).toEqual([...reasons.keys()].sort());
    for (const [reason, message] of messages) {
      if (reasons.get(reason).length > 0) expect(reasons.get(reason)).toContain(message);
    }
  });

  test('one that lacks a value which its message needs has no translation', () => {
    const refusals = wordsOf('es', 'shell', 'refusals');
    expect(refusals.find('too-many-players', { most: 6 })).toContain('6 jugadores');
    expect(refusals.find('too-many-players', {})).toBeNull();
    expect(refusals.find('constructor', {})).toBeNull();
  });
});
