import { readdirSync } from 'node:fs';
import { expect, test } from '../party';
import { Looker, type Tour } from './looking';
import { dailyCase, notepad, practice } from './tours/alone';
import { boardClue, clueLobby, quickClue } from './tours/clue';
import { classic, dividendLobby, futures } from './tours/dividend';
import { fullTable } from './tours/full-table';
import { printouts } from './tours/printouts';
import { scenes } from './tours/scenes';
import { firstPage, joining, menu } from './tours/shell';

const TOURS: [title: string, tour: Tour, pages: string[]][] = [
  [
    'the first page and the dead ends',
    firstPage,
    ['index', 'credits', '404', 'theme', 'room', 'table', 'review'],
  ],
  ['joining', joining, ['room']],
  ['the menu and a table that is held up', menu, ['room', 'table']],
  ['the Dividend’s lobby', dividendLobby, ['room', 'table']],
  ['Classic and its history', classic, ['room', 'table', 'history', 'review']],
  ['Futures', futures, ['room', 'table']],
  ['Clue’s lobby and the theme editor', clueLobby, ['room', 'table']],
  ['Clue on the board and its review', boardClue, ['room', 'table', 'review']],
  ['Quick Clue with the cake', quickClue, ['room', 'table']],
  ['the TV’s scenes', scenes, ['room', 'table']],
  ['a full table, with a TV that hosts', fullTable, ['room', 'table']],
  ['the printouts', printouts, ['print', 'case']],
  ['the practice', practice, ['practice']],
  ['the notepad', notepad, ['notepad']],
  ['the daily case', dailyCase, ['case']],
];

for (const [title, tour, pages] of TOURS) {
  test(`in every language, all is translated and fits: ${title}`, async ({ party }) => {
    const looker = new Looker();
    await tour(party, looker).finally(() => looker.expectNoFaults());
    expect(looker.pages).toEqual(new Set(pages));
  });
}

test('every page is on a tour', () => {
  const files = readdirSync(new URL('../../apps/web/src/pages', import.meta.url), {
    recursive: true,
    encoding: 'utf8',
  });
  const pages = files.flatMap((file) => /^([^_].*)\.tsx?$/.exec(file)?.[1] ?? []);
  expect(new Set(TOURS.flatMap(([, , visited]) => visited))).toEqual(new Set(pages));
});
