import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NAMES, objectsIn, SIX, table, THREE, turned, type Boards } from './read';

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/boards/${name}`, import.meta.url));
const EXPECTED: Record<string, Boards> = JSON.parse(fixture('expected.json').toString());

test.each(Object.entries(EXPECTED))('%s is read as meant', async (name, boards) => {
  expect(await objectsIn(fixture(name))).toEqual(boards);
});

type Write = (all: string, n: number, name: string, objects: readonly string[]) => string;
const rows = (write: Write, between = '\n', boards = THREE) =>
  boards.map((one, at) => write(one.join(', '), at + 1, NAMES[at]!, one)).join(between);
const lists = (
  item: (object: string, n: number) => string,
  head: Write = () => '',
  between = '\n\n',
  boards = THREE,
) =>
  rows(
    (all, n, name, objects) =>
      head(all, n, name, objects) + objects.map((one, at) => item(one, at + 1)).join('\n'),
    between,
    boards,
  );
const same = (text: string) => text;
const sentence = (objects: readonly string[], and: string, comma = ', ') =>
  `${objects.slice(0, 5).join(comma)}${and}${objects[5]}`;
const PLAIN = rows(same);
const WORDS = THREE.flat();

describe('a board to a row', () => {
  test.each([
    ...[
      '- ',
      '-',
      '* ',
      '+ ',
      '> ',
      '• ',
      '•\t',
      '\uF0B7\t',
      'o\t',
      '– ',
      '→ ',
      '☐ ',
      '✅ ',
      '- [x] ',
      '🎲 ',
      '\t◦\t',
    ].map((marker) => rows((all) => marker + all)),
    ...[
      'N. ',
      'N.',
      'N) ',
      'N)',
      '(N) ',
      '[N] ',
      'N - ',
      'N: ',
      'N ',
      '#N ',
      'N.\t',
      'N\t',
      'N\uFE0F\u20E3 ',
      'N.- ',
    ].map((marker) => rows((all, n) => marker.replace('N', `${n}`) + all)),
    rows((all, n) => `${'abc'[n - 1]}) ${all}`),
    rows((all, n) => `${'I'.repeat(n)}. ${all}`),
    rows((all, n) => `${'①②③'[n - 1]} ${all}`),
    ...[
      'Round N: ',
      'Runde N – ',
      'Board N ',
      'Board #N - ',
      '**Board N:** ',
      'Board N (easy): ',
      'Tablero N. ',
      'Board N\t',
      '第N组：',
    ].map((label) => rows((all, n) => label.replace('N', `${n}`) + all)),
    ...[
      '@: ',
      '@:',
      '@ - ',
      '@ — ',
      '@ = ',
      '@\t',
      '@;',
      '@ | ',
      '*@*: ',
      '- **@**: ',
      '[@] ',
      '@, easy: ',
      'Ann: @: ',
      '@:\t',
      '@,',
      '## @: ',
    ].map((label) => rows((all, _, name) => label.replace('@', name) + all)),
    rows((all, n, name) => (n === 2 ? `${name}: ${all}` : all)),
    rows((all, n, name) => `${n}. ${name} (${all})`),
    rows((all, n, name) => `${name},"${all}",${n}`),
    `name,objects\n${rows((all, _, name) => `${name},"${all}"`)}`,
    rows((all, n, name) => `${n},${name},${all}`),
    rows((all, n) => `${all},${n * 7}`),
    rows((all) => `${all},easy`),
    rows((all, _, name) => `${name}: \u200E${all}`),
    rows((all, n) => `${['🏠', '📎', '⛵'][n - 1]} ${all}`),
    rows((all) => `[10:15, 25/12/2026] Ann: ${all} <This message was edited>`),
    rows((_, n, __, one) => `${n}) ${one.slice(0, 4).join(', ')},\n   ${one.slice(4).join(', ')}`),
    rows((all, _, name) => `${name}: ${all},easy`),
    ...[' and ', ', and ', ' & ', ' y ', ' und ', ', or ', ' et ', ' a ', ' и '].flatMap((and) =>
      ['', '.'].map((stop) => rows((_, __, ___, one) => sentence(one, and) + stop)),
    ),
    rows((_, __, name, one) => `${name}: ${sentence(one, ' and ')}.`),
    ...[' / ', '/', ' - ', ' • ', ' · ', '; ', '    ', '\u3000', '，', '、', '، ', '؛ ', ' | '].map(
      (between) => rows((_, __, ___, one) => one.join(between)),
    ),
    rows((_, __, name, one) => `${name}: ${one.join(' / ')}`),
    rows((_, __, name, one) => `${name} - ${one.join(' - ')}`),
    rows((_, n, __, one) => one.join([', ', '; ', '\t'][n - 1])),
    rows((all) => all.replace(', ', '，').replace(', ', '、').replace(', ', '、')),
    rows((all) => all.replace(', ', '; ')),
    ...['""', "''", '“”', '‘’', '«»', '„“', '「」', '``'].flatMap(([open, close]) => [
      rows((_, __, ___, one) => one.map((object) => open + object + close).join(', ')),
      rows((all) => open + all + close),
    ]),
    rows(
      (_, __, name, one) =>
        `- ${name}: ${sentence(
          one.map((object) => `"${object}"`),
          ' and ',
        )}.`,
    ),
    rows(
      (_, __, ___, one) =>
        `${sentence(
          one.map((object) => `"${object}"`),
          ', and ',
        )}.`,
    ),
    rows((_, __, ___, one) => `[${one.map((object) => `'${object}'`).join(', ')}],`),
    rows((_, __, ___, one) => one.map((object, at) => `${at + 1}. ${object}`).join(' ')),
    rows(
      (_, n, __, one) =>
        `Board ${n}: ${one.map((object, at) => `${at + 1}) ${object}`).join(', ')}`,
    ),
    rows((all) => `${all};`),
    rows((all) => `${all}  # a good one`),
    rows((_, __, ___, one) => `${one.slice(0, 3).join(', ')},\n${one.slice(3).join(', ')}`, '\n\n'),
    rows(
      (_, __, name, one) => `${name}\n${one.slice(0, 3).join('\t')}\n${one.slice(3).join('\t')}`,
    ),
    rows((_, __, ___, one) => `"${one.join('\n')}"`),
    JSON.stringify(THREE, null, 2),
    JSON.stringify(Object.fromEntries(THREE.map((one, at) => [NAMES[at], one]))),
  ])('%j', async (file) => {
    expect(await objectsIn(file)).toEqual(THREE);
  });
});

describe('headers, headings and comments', () => {
  test.each([
    ...[
      'A,B,C,D,E,F',
      '0,1,2,3,4,5',
      'Α,Β,Γ,Δ,Ε,ΣΤ',
      'أ,ب,ج,د,هـ,و',
      'Target,Decoy 1,Decoy 2,Decoy 3,Decoy 4,Decoy 5',
      '#made by Ann, Bo, Cy, Di, Ed, Flo',
      '1st,2nd,3rd,4th,5th,6th',
      'Uno,Dos,Tres,Cuatro,Cinco,Seis',
      'one,two,three,four,five,six',
      'Um,Dois,Três,Quatro,Cinco,Seis',
      'I,II,III,IV,V,VI',
      '1er,2e,3e,4e,5e,6e',
      '1º,2º,3º,4º,5º,6º',
      '1.,2.,3.,4.,5.,6.',
      'Erstes Wort,Zweites Wort,Drittes Wort,Viertes Wort,Fünftes Wort,Sechstes Wort',
      'А,Б,В,Г,Д,Е',
      '一,二,三,四,五,六',
      'Ding A,Ding B,Ding C,Ding D,Ding E,Ding F',
      '١,٢,٣,٤,٥,٦',
      'Esine,Esine,Esine,Esine,Esine,Esine',
      '1. Wort,2. Wort,3. Wort,4. Wort,5. Wort,6. Wort',
      'Primero,Segundo,Tercero,Cuarto,Quinto,Sexto',
      'Exported,25 Dec,by,Ann\nA,B,C,D,E,F',
      'Column1,Column2,Column3,Column4,Column5,Column6',
    ].map((header) => `${header}\n${table(THREE)}`),
    `Tema,Uno,Dos,Tres,Cuatro,Cinco,Seis,Notas\n${rows((all, _, name) => `${name.toLowerCase()},${all},bien`)}`,
    `,A,B,C,D,E,F\n${rows((all, _, name) => `${name.toLowerCase()},${all}`)}`,
    `Nr,foo,bar,baz,qux,quux,corge\n${rows((all, n) => `${n},${all}`)}`,
    `| # | A | B | C | D | E | F |\n|---|:-:|---|---|---|---|---|\n${rows((_, n, __, one) => `| ${n} | ${one.join(' | ')} |`)}`,
    `| Board | Objects |\n|---|---|\n${rows((all, _, name) => `| **${name}** | ${all} |`)}`,
    ...[
      '@\n',
      '@:\n',
      '## @\n\n',
      '*@*\n',
      '@\n=====\n',
      '@,,,,,\n',
      '- @\n  - ',
      '// @, "new\n',
    ].flatMap((heading) =>
      ['\n', '\n\n'].map((between) =>
        rows((all, _, name) => heading.replace('@', name) + all, between),
      ),
    ),
    rows((all, n, name) => `${n}. ${name}\n${all}`),
    rows((all, n) => `Round ${n}, easy\n${all}`),
    `# ours, for May, with Ann, Bo, Cy, Di\n#draft\n${PLAIN}\n# pan, pot, lid, mug, jug, tray`,
    `Party night\nby Ann\n25 December\n\n${PLAIN}\n\nHave fun!`,
    `Sure! Here are three boards, each with six objects:\n\n${rows((all, n, name) => `${n}. **${name}:** ${all}`)}\n\nLet me know if you would like more, or a different theme, and I will write them.`,
    `${PLAIN}\nTotal,3`,
    `${PLAIN}\n\nSent from my iPhone`,
    ...[
      '[25/12/2026, 10:15:03] Ann: ',
      '[10:15, 25.12.2026] +44 7700 900123: ',
      '12/25/26, 9:15\u202FPM - Ann Lee: ',
      '\u200E[25/12/26 10:15] Bo: ',
    ].map((stamp) => `${stamp}ok, here goes\n${rows((all) => stamp + all)}\n${stamp}lol`),
    rows((all) => `Ann, [25.12.2026 10:15]\n${all}`, '\n\n'),
    `${THREE[0]!.join(', ')}\n\n${lists(same, undefined, undefined, THREE.slice(1))}`,
  ])('%j', async (file) => {
    expect(await objectsIn(file)).toEqual(THREE);
  });
});

describe('an object to a line', () => {
  test.each([
    ...[
      '• @',
      '\t•\t@',
      '\uF0B7\t@',
      '-@',
      'o\t@',
      '☐ @',
      '* [ ] @',
      '"@"',
      '“@”',
      '@,',
      '@;',
      '@.',
      "'@',",
      '**@**',
      'N. @',
      'N.@',
      'N\t@',
      'N,@',
      'N、@',
      '> - @',
      '@,,,,,',
    ].flatMap((item) =>
      ['\n\n', '\n'].map((between) =>
        lists((one, n) => item.replace('@', one).replace('N', `${n}`), undefined, between),
      ),
    ),
    lists((one, n) => `${'abcdef'[n - 1]}. ${one}`),
    lists((one, n) => `${['i', 'ii', 'iii', 'iv', 'v', 'vi'][n - 1]}. ${one}`),
    lists(
      (one, n) => `${n % 2 ? '☐' : '☑'} ${one}`,
      (_, __, name) => `${name}\n`,
      '\n',
    ),
    ...[
      '@\n',
      '@\n\n',
      '@:\n',
      '## @\n',
      '**@**\n',
      'Ronda N\n',
      'N.\n',
      'N\n',
      'N. @\n',
      '@\n-----\n',
      '[@]\n',
    ].flatMap((heading) =>
      ['\n\n', '\n'].flatMap((between) =>
        [same, (one: string) => `- ${one}`].map((item) =>
          lists(item, (_, n, name) => heading.replace('N', `${n}`).replace('@', name), between),
        ),
      ),
    ),
    lists(same, (_, __, name) => `${name.toLowerCase()}\n`),
    lists(
      (one) => `    - ${one}`,
      (_, __, name) => `- ${name.toLowerCase()}\n`,
      '\n',
    ),
    lists(
      (one) => `o\t${one}`,
      (_, __, name) => `•\t${name.toLowerCase()}\n`,
      '\n',
    ),
    lists(
      (one) => `,${one}`,
      (_, __, name) => `${name.toLowerCase()},\n`,
      '\n',
    ),
    ...['\n---\n', '\n* * *\n', '\n\n⸻\n\n', '\n\n\n\n'].map((between) =>
      lists(same, undefined, between),
    ),
    lists(same).replaceAll('\n', '\n\n'),
    lists(same).replace('lamp\n', 'lamp\n# or a candle\n'),
    lists(same).replace('\n\n', '\n'),
    rows(
      (_, n, name, one) =>
        `${n} ${name}\n${one.map((object, at) => `${n}.${at + 1} ${object}`).join('\n')}`,
    ),
    lists(same).replace('lamp\n', 'lamp\n \n'),
    lists((one, n) => (n === 6 ? `and ${one}.` : `${one},`)),
    `Here you go, with love, hugs, and kisses:\n\n${lists(same)}\n\nHave fun!`,
    lists(same, () => '[10:15, 25/12/2026] Ann: ', '\n'),
    `board,object\n${rows((_, n, __, one) => one.map((object) => `${n},${object}`).join('\n'))}`,
    `Tema;Cosa\n${rows((_, __, name, one) => one.map((object) => `${name};${object}`).join('\n'))}`,
    rows((_, __, name, one) => `${name}\t${one.join('\n\t')}`),
  ])('%j', async (file) => {
    expect(await objectsIn(file)).toEqual(THREE);
  });
});

describe('a plain list of words', () => {
  test.each([
    `${WORDS.join('\n')}\nhat\ncoat`,
    `${WORDS.join('\n')}\nhat`,
    `teapot\nTeapot\n${WORDS.join('\n')}\nlamp`,
    WORDS.join('\n\n'),
    `#words\n#v2\n${WORDS.join('\n')}`,
    WORDS.join(', '),
    `Things: ${WORDS.join(', ')}, hat.`,
    `${WORDS.slice(0, 13).join(', ')},\n${WORDS.slice(13).join(', ')}`,
    `${WORDS.slice(0, 14).join('\n')}\n\n${WORDS.slice(14).join('\n')}`,
    `word\n${WORDS.join('\n')}\nhat`,
    `Party night\n${WORDS.join('\n')}`,
    `# Nouns, easy\n# CC0\n\n${WORDS.join('\n')}\nhat`,
    `Easy:\n${WORDS.slice(0, 10).join('\n')}\nHard:\n${WORDS.slice(10).join('\n')}`,
    WORDS.map((word, at) => `${at + 1}. ${word}`).join('\n'),
    WORDS.map((word, at) => `${11_111 + at}\t${word}`).join('\n'),
    `noun,count\n${WORDS.map((word, at) => `${word},${900 - at}`).join('\n')}`,
    WORDS.map((word, at) =>
      `${word},${at % 2 ? 'easy' : 'hard'}`.replace('lamp,easy', 'lamp,hard'),
    ).join('\n'),
    WORDS.toSpliced(3, 0, 'a'.repeat(41)).join('\n'),
    JSON.stringify(WORDS),
  ])('%j', async (file) => {
    expect(await objectsIn(file)).toEqual(THREE);
  });
});

describe('a board to a column', () => {
  const under = (name: (n: number) => string, boards: Boards) => [
    boards.map((_, at) => name(at + 1)),
    ...turned(boards),
  ];
  const beside = (rows: Boards, label: (n: number) => string) =>
    rows.map((row, at) => [at ? label(at) : '', ...row]);
  const NAMINGS: ((n: number) => string)[] = [
    (n) => `Board ${n}`,
    (n) => `Runde ${n}`,
    (n) => `Tablero ${'ABCDEFG'[n - 1]}`,
    (n) => `第${n}组`,
    (n) => `Раунд №${n}`,
    (n) => NAMES[n - 1] ?? 'Sky',
  ];
  const SEVEN = [...SIX, ['sun', 'moon', 'star', 'cloud', 'kite', 'bird']];

  test.each(
    [SIX.slice(0, 2), THREE, SIX.slice(0, 5), SIX, SEVEN].flatMap((boards) =>
      NAMINGS.flatMap((name): [string, Boards][] => [
        [table(under(name, boards)), boards],
        [`Our boards\n\n${table(beside(under(name, boards), String), '\t')}`, boards],
      ]),
    ),
  )('%j', async (file, boards) => {
    expect(await objectsIn(file)).toEqual(boards);
  });

  test.each<[string, Boards]>([
    [table(turned(THREE)), THREE],
    [table(under((n) => 'ABC'[n - 1]!, THREE)), THREE],
    [table(beside(under(String, SIX), (n) => `Object ${n}`)), SIX],
    [
      `${table(under((n) => `Board ${n}`, THREE))}\n${table(under((n) => `Board ${n + 3}`, SIX.slice(3)))}`,
      SIX,
    ],
    [
      table(
        under((n) => `Board ${n}`, THREE),
        ',,',
      ),
      THREE,
    ],
    [table(under((n) => `Board ${n}`, SIX)).replaceAll('\n', '\n\n'), SIX],
    [`${table(under((n) => `Object ${n}`, SIX).slice(0, 1))}${table(SIX)}`, SIX],
    [`A,B,C,D,E,F\n${table(SIX)}`, SIX],
    [table(under((n) => `Board ${n}`, THREE).map((row, at) => [...row, at ? 'ok' : 'by'])), THREE],
    [table(SIX), SIX],
    [rows((all, _, name) => `${name},${all}`, '\n', SIX), SIX],
  ])('or not: %j', async (file, boards) => {
    expect(await objectsIn(file)).toEqual(boards);
  });
});

describe('other scripts', () => {
  const split = (text: string) => text.split('/').map((board) => board.split(' '));
  const ZH = split('茶壶 台灯 自行车 沙发 钢琴 扫帚/胶水 口红 电池 蜡笔 手电筒 和服');
  const JA = split('やかん ランプ 自転車 ソファ とけい ほうき/のり 口紅 電池 クレヨン 傘 コルク');
  const AR = split('مظلة وسادة سلم قلم مفتاح كرسي/باب نافذة ساعة كتاب مصباح ورقة');
  const HI = split('छाता तकिया सीढ़ी कलम चाबी कुर्सी/किताब घड़ी दरवाज़ा खिड़की मेज़ चम्मच');
  const DE = split('Löffel Kamm Bürste Säge Kanne Hut/Lampe Sofa Klavier Besen Rad Uhr');

  test.each<[string, Boards]>([
    [rows((_, n, __, one) => `第${'一二'[n - 1]}组：${sentence(one, '和', '、')}。`, '\n', ZH), ZH],
    [rows((_, n, __, one) => `${n}、${one.join('，')}`, '\n', ZH), ZH],
    [rows((_, n, __, one) => `${n}、${one.join('、')}`, '\n', ZH), ZH],
    [rows((_, n, __, one) => `${['厨房', '抽屉'][n - 1]},${one.join()}`, '\n', ZH), ZH],
    [table(ZH, ' '), ZH],
    [lists(same, (_, n) => `${['厨房', '抽屉'][n - 1]}\n`, '\n\n', ZH), ZH],
    [rows((_, n, __, one) => `【${['台所', '机'][n - 1]}】${one.join('・')}`, '\n', JA), JA],
    [
      lists(
        (one) => `・${one}`,
        (_, n) => `■${['台所', '机'][n - 1]}\n`,
        '\n',
        JA,
      ),
      JA,
    ],
    [rows((_, n, __, one) => `\u200F${'١٢'[n - 1]}- ${sentence(one, ' و', '، ')}.`, '\n', AR), AR],
    [rows((_, n, __, one) => `${'१२'[n - 1]}. ${sentence(one, ' और ')}।`, '\n', HI), HI],
    [
      rows((_, n, __, one) => `${['Küche', 'Flur'][n - 1]}: ${sentence(one, ' und ')}.`, '\n', DE),
      DE,
    ],
    [lists(same, (_, n) => `${['Küche', 'Flur'][n - 1]}\n`, '\n\n', DE), DE],
    [DE.flat().join('\n'), DE],
    [table(DE, ' '), DE],
  ])('%j', async (file, boards) => {
    expect(await objectsIn(file)).toEqual(boards);
  });
});

test.each([
  '7 Up|8 ball|#2 pencil|3D printer|9V battery|747',
  '#2 pencil|C#|salt and pepper|R2-D2|A. A. Milne|T.V.',
  'Star Wars: A New Hope|Alien|Jaws|Catch 22|Mamma Mia!|Monsters Inc.',
  '747|1.5 l bottle|12:30|AC/DC|-ish|fish and chips',
  '+|★|=|%|@|?',
  '🍎 apple|🍐 pear|🍌 banana|🍇 grape|🍒 cherry|🥝 kiwi',
  'o ring|a broom|bat (wood)|“Hamlet”|*star*|e reader',
  'en kop|et bord|en stol|en ske|en kniv|et glas',
  'card|board game|set square|round table|word search|item',
])('objects that look like layout stay as they are: %s', async (text) => {
  const board = text.split('|');
  for (const boards of [[board], [board, ...THREE], [...THREE, board]]) {
    expect(await objectsIn(table(boards))).toEqual(boards);
    expect(await objectsIn(lists(same, undefined, undefined, boards))).toEqual(boards);
  }
});

test('a tab within one object is a space', async () => {
  expect(await objectsIn(PLAIN.replace('glue', 'glue\tstick'))).toContainEqual(
    THREE[1]!.with(0, 'glue stick'),
  );
});

test('a word that happens to have a capital is no heading in a plain list', async () => {
  const words = WORDS.slice(0, 13).with(6, 'TV');
  expect(await objectsIn(words.join('\n'))).toEqual([words.slice(0, 6), words.slice(6, 12)]);
});

test('a comma within brackets or curly quotes is part of its object', async () => {
  expect(await objectsIn('bat (wood, not fur), b, c, d, e, “bolt, large”')).toEqual([
    ['bat (wood, not fur)', 'b', 'c', 'd', 'e', '“bolt, large”'],
  ]);
});

test.each([
  [`${PLAIN}\ncat, dog`, 'Line 4: a board needs six objects, and this has 2.'],
  [`cat, dog, hen\n${PLAIN}`, 'Line 1: a board needs six objects, and this has 3.'],
  [PLAIN.replace('torch, ', ''), 'Line 2: a board needs six objects, and this has 5.'],
  [
    rows((all, _, name) => `${name}: ${all}`).replace('torch, ', ''),
    'Line 2: a board needs six objects, and this has 5.',
  ],
  [PLAIN.replace('glue', 'Glue, hat'), 'Line 2: a board needs six objects, and this has 7.'],
  [rows((all, n) => `${all}, ${SIX[3]![n]}`), 'Line 1: a board needs six objects, and this has 7.'],
  [
    PLAIN.replace(/glue.*/, 'glue lipstick battery crayon torch cork'),
    'Line 2: put commas, semicolons or tabs between the objects.',
  ],
  [
    rows((all, n) => `${n}. ${n === 2 ? 'glue' : all}`),
    'Line 2: a board needs six objects, and this has 1.',
  ],
  [
    rows((_, __, ___, one) => one.join(' / ')).replace('torch / ', ''),
    'Line 2: a board needs six objects, and this has 5.',
  ],
  [table(SIX.map((one) => one.slice(1))), 'Line 1: a board needs six objects, and this has 5.'],
  [lists(same).replace('torch\n', ''), 'Line 8: a board needs six objects, and this has 5.'],
  [
    lists(same).replace('torch\n', 'torch\nhat\n'),
    'Line 8: a board needs six objects, and this has 7.',
  ],
  [
    lists(
      (one) => `- ${one}`,
      (_, __, name) => `${name}\n`,
      '\n',
    ).replace('- torch\n', ''),
    'Line 9: a board needs six objects, and this has 5.',
  ],
  [
    lists(same, (_, __, name) => `${name}\n`).replace('torch\n', ''),
    'Line 10: a board needs six objects, and this has 5.',
  ],
  [WORDS.slice(0, 11).join('\n'), 'Line 1: a board needs six objects, and this has 11.'],
  [
    `Board 1,Board 2,Board 3\n${table(turned(THREE)).replace('torch', '')}`,
    'Line 1: a board needs six objects, and the column under “Board 2” has 5.',
  ],
  ['This is not a boards file.', 'Line 1: put commas, semicolons or tabs between the objects.'],
])('a slip is refused and not read around: %j', async (file, message) => {
  expect(await objectsIn(file)).toBe(message);
});
