import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHANNEL_IDS, type Channel } from '../src/channels';
import { LANGUAGES, type Language } from '../src/languages';
import { isRefused, verdict } from './verdict';

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

interface Example {
  language: Language;
  target: string;
  channel: Channel;
  clue: string;
  expected: string;
}

const outcomeOf = (found: string) =>
  isRefused(found) ? 'refused' : found === 'clean' ? 'clean' : 'warned';

test.each(JSON.parse(fixture('clue-checks.json')) as Example[])(
  '$clue for $target is $expected',
  ({ language, target, channel, clue, expected }) => {
    const allowed = expected === 'sealable' ? ['clean', 'warned'] : expected.split(' or ');
    expect(allowed).toContain(outcomeOf(verdict(language, target, clue, { channel })));
  },
);

describe.each(LANGUAGES.flatMap((language) => [1, 2, 3].map((set) => [language, set] as const)))(
  'of the 300 model-made honest clues in %s, set %i',
  (language, set) => {
    const judged = fixture(`honest-clues/${language}-${set}.txt`)
      .trim()
      .split(/\r?\n/)
      .flatMap((line) => {
        const [target = '', ...clues] = line.split('|');
        return clues.map((clue, index) => {
          const mode = index < CHANNEL_IDS.length ? 'classic' : 'futures';
          const channel = CHANNEL_IDS[index % CHANNEL_IDS.length]!;
          const outcome = outcomeOf(verdict(language, target, clue, { channel, mode }));
          return { target, clue, outcome };
        });
      });

    test('just those that hold the target’s spelling are refused', () => {
      expect(judged).toHaveLength(300);
      expect(judged.filter(({ outcome }) => outcome === 'refused')).toEqual(
        judged.filter(({ target, clue }) => clue.toLowerCase().includes(target.toLowerCase())),
      );
    });

    test('at most 2% draw a warning', () => {
      expect(judged.filter(({ outcome }) => outcome === 'warned').length).toBeLessThanOrEqual(6);
    });
  },
);
