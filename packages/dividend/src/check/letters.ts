/** Ways of writing one and the same letter. */
const FORMS: Readonly<Record<string, string>> = Object.fromEntries(
  'ßss æae œoe ςσ ёе ךכ םמ ןנ ףפ ץצ کك یي ىي أا إا آا ٱا'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);
const FORM = new RegExp(`[${Object.keys(FORMS).join('')}]`, 'g');

const KATAKANA = /[\u30A1-\u30F6]/g;
const KATAKANA_TO_HIRAGANA = 0x60;

/** Stray accents, and Hebrew and Arabic points. The marks of other scripts are letters. */
const STRAY_MARKS = /(?![\u3099\u309A])(?=\p{M})[\p{sc=Inherited}\p{sc=Hebrew}\p{sc=Arabic}]/gu;
/** Invisible characters, and the stroke that only stretches an Arabic word. */
const PADDING = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;

/** Text in lower case with one form for each letter. It keeps its accents. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(PADDING, '')
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC')
    .replace(STRAY_MARKS, '')
    .replace(FORM, (form) => FORMS[form] ?? form)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA));
}

const ACCENTED = /[\u00C0-\u03FF\u1E00-\u1FFF]/g;
const STRUCK: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd' };

/** Folded text without its Latin and Greek accents. Each letter stays at its index. */
export function dropAccents(folded: string): string {
  return folded.replace(ACCENTED, (letter) => STRUCK[letter] ?? letter.normalize('NFD').charAt(0));
}

export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
