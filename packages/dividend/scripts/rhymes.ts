// Writes data/rhymes.json from the CMU Pronouncing Dictionary: `npx tsx scripts/rhymes.ts`.
// The dictionary itself would cost every start of the server a 4.7 MB script to parse.
import { writeFileSync } from 'node:fs';
import { dictionary } from 'cmu-pronouncing-dictionary';

/** Longer words are nearly all names, and a rhyme on one would not be heard as a hint. */
const LONGEST_WORD = 12;

const families = new Map<string, Set<string>>();
for (const [entry, pronunciation] of Object.entries(dictionary)) {
  const word = entry.replace(/\(\d+\)$/, '');
  if (!/^[a-z]{2,}$/.test(word) || word.length > LONGEST_WORD) continue;
  const sounds = pronunciation.replace(/ #.*/, '').split(' ');
  // Two words rhyme when they sound alike from a stressed vowel on. The dictionary gives "willow"
  // a second stress that "pillow" lacks, so a word is filed under its main stress and its last.
  for (const stress of [/1$/, /[12]$/]) {
    const stressed = sounds.findLastIndex((sound) => stress.test(sound));
    if (stressed < 0) continue;
    // It also writes the weak vowel of "pocket" and "socket" in two ways.
    const ending = sounds.slice(stressed).join(' ').replace(/IH0/g, 'AH0').replace(/\d/g, '');
    families.set(ending, (families.get(ending) ?? new Set<string>()).add(word));
  }
}

const lines = [...families.values()]
  .filter((words) => words.size > 1)
  .map((words) => [...words].sort((one, other) => one.length - other.length).join(' '));
writeFileSync(
  new URL('../data/rhymes.json', import.meta.url),
  `${JSON.stringify(lines.sort(), null, 2)}\n`,
);
