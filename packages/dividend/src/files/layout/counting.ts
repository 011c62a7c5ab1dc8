/** One to six, as headers spell them. Ordinals are stems, to which any ending may be added. */
const CARDINALS: readonly string[] = [
  'one two three four five six',
  'uno dos tres cuatro cinco seis',
  'un deux trois quatre cinq six',
  'eins zwei drei vier funf sechs',
  'uno due tre quattro cinque sei',
  'um dois tres quatro cinco seis',
  'een twee drie vier vijf zes',
  'ett tva tre fyra fem sex',
  'en to tre fire fem seks',
  'yksi kaksi kolme nelja viisi kuusi',
  'jeden dwa trzy cztery piec szesc',
  'jedna dva tri ctyri pet sest',
  'egy ketto harom negy ot hat',
  'bir iki uc dort bes altı',
  'один два три четыре пять шесть',
  'ενα δυο τρια τεσσερα πεντε εξι',
  'واحد اثنان ثلاثة اربعة خمسة ستة',
  'एक दो तीन चार पांच छह',
  '하나 둘 셋 넷 다섯 여섯',
  'i ii iii iv v vi',
  'α β γ δ ε στ',
];
const ORDINALS: readonly string[] = [
  'first second third fourth fifth sixth',
  'prim segund terc cuart quint sext',
  'prim segund terc quart quint sext',
  'prim second terz quart quint sest',
  'premi deuxi troisi quatri cinqui sixi',
  'erst zweit dritt viert funft sechst',
  'eerst tweed derd vierd vijfd zesd',
  'pierwsz drug trzec czwart piat szost',
  'перв втор трет четверт пят шест',
  'الاول الثاني الثالث الرابع الخامس السادس',
];
const ALPHABETS: readonly string[] = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдежзиклмн',
  'αβγδεζηθ',
  'אבגדהוזח',
  'ابجدهوزح',
  '一二三四五六七八九十',
  '甲乙丙丁戊己',
];

function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036F\u0654\u0655]|\u0640/g, '')
    .normalize('NFC')
    .toLowerCase();
}

/** The first number in a text, in any script's digits. */
export function numberIn(text: string): number | null {
  const [digits] = /\p{Nd}{1,6}/u.exec(text.normalize('NFKC')) ?? [];
  if (!digits) return null;
  // Most scripts' zero is at a multiple of 16, and India's six further on.
  const valueOf = (code: number): number => (code - (code >= 0x966 && code < 0xdf0 ? 6 : 0)) % 16;
  return [...digits].reduce((sum, digit) => sum * 10 + valueOf(digit.codePointAt(0) ?? 0), 0);
}

export function placeInAlphabet(letter: string): number | null {
  const alphabet = ALPHABETS.find((letters) => letters.includes(letter.toLowerCase()));
  return alphabet ? alphabet.indexOf(letter.toLowerCase()) + 1 : null;
}

/** Whether these are one word numbered from 1 or 0: "Ding 1", "Ding 2"; "1st", "2nd"; "1.", "2.". */
export function countsInDigits(texts: readonly string[]): boolean {
  const stemOf = (text: string): string =>
    folded(text).replace(/\p{Nd}+(?:st|nd|rd|th|[eè]re?|eme|[a-z]{1,2}\b)?|[\s.]/gu, '');
  const stem = stemOf(texts[0] ?? '');
  const first = numberIn(texts[0] ?? '') === 0 ? 0 : 1;
  return texts.every((text, index) => numberIn(text) === first + index && stemOf(text) === stem);
}

/** The same in letters or in words: "A", "B"; "Uno", "Dos"; "Erstes Wort", "Zweites Wort". */
export function countsInWords(texts: readonly string[]): boolean {
  const words = texts.map(
    (text): string[] => folded(text).match(/\p{sc=Han}|[\p{L}\p{M}]+/gu) ?? [],
  );
  const changing = words.map((own) =>
    own.filter((word) => !words[0]?.includes(word) || !words[1]?.includes(word)).join(' '),
  );
  const follows = (series: readonly string[], isStem = false): boolean =>
    changing.every((word, index) => {
      const expected = series[index];
      if (expected === undefined) return false;
      return isStem ? word.startsWith(expected) && !word.includes(' ') : word === expected;
    });
  return (
    ALPHABETS.some((letters) => follows([...letters])) ||
    CARDINALS.some((series) => follows(series.split(' '))) ||
    ORDINALS.some((series) => follows(series.split(' '), true))
  );
}

export function counts(texts: readonly string[]): boolean {
  return texts.length > 1 && (countsInDigits(texts) || countsInWords(texts));
}
