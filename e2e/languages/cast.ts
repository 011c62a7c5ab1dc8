import { readFileSync } from 'node:fs';

export const NAMES = ['Annabelle', 'Bartholomew', 'Cyprien', 'Dorothea', 'Edmundo', 'Fumiko'];
export const LONG_NAMES = [
  'Wilhelmina Featherst',
  'Bartholomew Winthrop',
  'Maximiliane Hohenzol',
  'Christopher Marlborw',
  'Marguerite Delacroix',
  'Wolf Schwarzenberger',
  'Anastasia Kuznetsova',
  'Guadalupe Echeverría',
  'Oluwaseun Adebayo Jr',
  'Konstantinos Pappas',
  'Siobhán MacDiarmada',
  'Muhammad Abdurrahman',
];

/** German boards have the longest words, and cannot be taken for English left over. */
export const BOARDS = { pack: 'everyday', language: 'de' };
export const CLUES = { where: 'irgendwo', look: 'mittelgroß', do: 'hilft manchmal weiter' };
export const REMARK = 'Hyvää iltaa kaikille';
export const THEME = { question: 'Kuka piilotti kaukosäätimen?', names: { study: 'Vaja' } };
export const OWN_OBJECTS =
  'kahvi lamppu pyörä sohva rumpu luuta liima kynä akku liitu soihtu korkki';

const PACKS = new URL('../../packages/dividend/data/packs/de.json', import.meta.url);

/** What the tours' people are called and what they write, which no language changes. */
export const PEOPLES_TEXT = [
  ...NAMES,
  ...LONG_NAMES,
  ...Object.values(CLUES),
  REMARK,
  THEME.question,
  THEME.names.study,
  OWN_OBJECTS,
  ...Object.values(JSON.parse(readFileSync(PACKS, 'utf8'))).flat(2),
  // The daily case's, and those of the stored notepad.
  'Ann Bo Cy Di Ed Flo Zoë',
].join(' ');
