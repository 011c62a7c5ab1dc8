// The few words that say what a row or a column is. Every layout can also be told without them.

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

const BOARD = anyOf(`
  board round set card group list level puzzle game theme topic category
  tablero ronda tarjeta grupo lista juego tema categor[ií]a nivel
  plateau planche manche carte groupe liste grille thème catégorie tableau
  brett spielbrett tafel runde karte gruppe thema kategorie
  tabellone tavola scheda turno gruppo tabuleiro rodada cartela cartão quadro
  bord ronde kaart bräde omgång plansza runda zestaw deska kolo sada tábla kör tahta tur
  lauta kierros bræt plade tauler tabl[aă] plo[cč]a lenta laud plank paneel panel grid pano
  доска поле раунд набор карточка тема дошка ταμπλό γύρος לוח סבב لوحة اللوحة جولة الجولة
  बोर्ड राउंड กระดาน รอบ bảng vòng papan ボード ラウンド セット 보드 라운드 세트 棋盘 题板 版 板 组 組 轮 輪 关 回合
`);

const OBJECT = anyOf(`
  object obj item word thing option column col noun term field
  objeto palabra cosa columna opción elemento objet mot chose colonne
  objekt gegenstand wort ding begriff spalte oggetto parola colonna palavra coisa coluna
  voorwerp woord föremål ord przedmiot słowo předmět slovo tárgy szó nesne kelime
  предмет слово объект αντικείμενο λέξη חפץ מילה غرض شيء كلمة वस्तु शब्द คำ
  物品 物体 词 词语 単語 アイテム 物 단어 물건
`);

const MANY = anyOf(`
  boards objects words nouns items things wordlist tableros objetos palabras plateaux objets mots
  wörter begriffe gegenstände oggetti parole tabuleiros palavras woorden слова предметы
`);

const NUMBER = String.raw`(?:n[oº°r]?\.? ?|[#№] ?)?(?:\p{Nd}{1,4}|[一二三四五六七八九十]{1,3})`;
const WORD_NUMBER = '[a-z]|[ivx]{2,4}|one|two|three|four|five|six|seven|eight|nine|ten';
const NUMBERED = String.raw`(?:${BOARD}(?:[ _-]?${NUMBER}| (?:${WORD_NUMBER})(?![\p{L} ]))|第?${NUMBER}\.? ?${BOARD}(?!\p{L}))`;

/** "Board 2", "Ronda n.º 3", "第1组". */
export const NUMBERED_BOARD = new RegExp(`^${NUMBERED}`, 'iu');
export const CARD = /^(?:card|tarjeta|carte|karte|scheda|cartão|kaart|карточка)/iu;
export const BOARD_WORD = new RegExp(`(?<!\\p{L})${BOARD}s?(?!\\p{L})`, 'iu');
/** "Object", "Wort 3", "item_b". */
export const OBJECT_LABEL = new RegExp(
  String.raw`^(?:${OBJECT}[ _#.-]*(?:\p{Nd}|[a-g]|one|two|three|four|five|six)?|(?:first|second|third|fourth|fifth|sixth)(?: object)?)$`,
  'iu',
);
/** What stands above a list: "Nouns", "Our party boards". */
export const LIST_TITLE = new RegExp(
  `^(?:${OBJECT}|${MANY}|board|tablero|name)$|(?<!\\p{L})(?:boards|tableros|word ?list)(?!\\p{L})`,
  'iu',
);
export const PLURAL_TITLE = new RegExp(`(?<!\\p{L})${MANY}(?!\\p{L})`, 'iu');

/** What begins an aside. */
export const NOTE = new RegExp(
  `^${anyOf('notes? nota n\\.?b\\.? p\\.?s\\.? tip todo hinweis remarque')} ?:`,
  'iu',
);

/** How hard a board is. */
export const LEVEL = new RegExp(
  `^(?:very |muy )?${anyOf(`
    easy medium normal hard difficult tricky f[aá]cil medi[oa] dif[ií]cil facile moyen difficile
    leicht einfach mittel schwer
  `)}$`,
  'iu',
);

/** Said in a chat, and never an object. */
export const CHATTER = new RegExp(
  `^${anyOf(`
    lol lmao omg ok okay yes yeah yep nope sure thanks thx sorry oops hi hey hello (?:ha){2,} (?:ja){2,}
    vale sí gracias hola merci mdr oui danke
  `)}[.!]*$`,
  'iu',
);

export const AND = anyOf(`
  and & or y e et ou und oder sowie ed og och és și şi ve ja ir un dan và oraz и или і та και और و
`);
/** These mean "and" in Czech, Dutch, Polish or Catalan, and are within names in other languages. */
export const SOMETIMES_AND = anyOf('a en i in o');
/** These are written hard against the next word, or against both. */
export const JOINED_AND = ' [وו]|以及|[和与與及と]| ?และ|[와과] | 그리고 | 및 ';
