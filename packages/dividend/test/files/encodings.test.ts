import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ENCODINGS } from '../../src/files/terms';
import { notesOn, objectsIn, read } from './read';

const CZECH = 'lžíce;nůž;vařečka;hřeben;kartáč;deštník';

test.each([
  ['windows-1250', CZECH],
  ['iso-8859-2', CZECH],
  ['ibm852', CZECH],
  ['windows-1250', 'łyżka;nóż;widelec;grzebień;szczotka;parasol'],
  ['windows-1250', 'kanál;kés;fésű;esernyő;törölköző;söprű'],
  ['windows-1250', 'žlica;nož;češalj;četka;kišobran;ključ'],
  ['macintosh', 'théière;lampe;vélo;canapé;piano;balai'],
  ['macintosh', 'piñata;cuchara;lápiz;paraguas;cepillo;reloj'],
  ['macintosh', 'Löffel;Schlüssel;Kamm;Bürste;Säge;Gießkanne'],
  ['ibm850', 'Löffel;Schlüssel;Kamm;Bürste;Säge;Gießkanne'],
  ['windows-1252', 'gâteau;boîte;lampe;table;chaise;livre'],
  ['windows-1252', 'ske;nøgle;børste;håndklæde;køleskab;stol'],
  ['windows-1252', 'þvottavél;lampi;skeið;hnífur;stóll;borð'],
  ['windows-1252', 'crème brûlée;piñata;smörgåsbord;soufflé;clock;wheel'],
  ['windows-1252', 'Rubik’s Cube;£1 coin;jalapeño;wheel;button;dartboard'],
  ['windows-1254', 'kaşık;bıçak;şemsiye;fırça;süpürge;iğne'],
  ['windows-1257', 'šaukštas;peilis;šukos;skėtis;kėdė;rankšluostis'],
  ['windows-1251', 'зонт;ложка;нож;расчёска;щётка;стул'],
  ['koi8-u', 'зонт;ложка;нож;расчёска;щётка;стул'],
  ['windows-1253', 'ομπρέλα;κουτάλι;μαχαίρι;χτένα;καρέκλα;κλειδί'],
  ['windows-1255', 'מטריה;כף;סכין;מסרק;כיסא;מפתח'],
  ['windows-1256', 'مظلة;وسادة;سلم;قلم;مفتاح;كرسي'],
  ['windows-874', 'ร่ม;ช้อน;มีด;หวี;เก้าอี้;กุญแจ'],
  ['shift_jis', '傘;スプーン;包丁;くし;椅子;鍵'],
  ['gb18030', '茶壶;台灯;自行车;沙发;钢琴;扫帚'],
  ['big5', '茶壺;檯燈;腳踏車;沙發;鋼琴;掃帚'],
  ['euc-kr', '우산;숟가락;칼;빗;의자;열쇠'],
])('%s is recognised in %s, and named as a guess', async (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  expect(await objectsIn(bytes)).toEqual([text.split(';')]);
  expect(await notesOn(bytes)).toEqual({ encoding: [encoding] });
});

test('an encoding that is chosen is used, and is no guess', async () => {
  const bytes = iconv.encode('a;b;c;d;e;vařečka', 'windows-1250');
  for (const name of ['windows-1252', 'CP1252', 'latin1']) {
    expect(await read(bytes, name)).toMatchObject({
      boards: [{ objects: [...'abcde', 'vaøeèka'] }],
      notes: [],
    });
  }
});

test.each(Object.values(ENCODINGS).flat())('%s can be chosen', async (encoding) => {
  const bytes = iconv.encode('a,b,c,d,e,f', encoding.startsWith('utf') ? encoding : 'ascii');
  expect(await objectsIn(bytes, encoding)).toEqual([[...'abcdef']]);
});

test.each(['klingon', 'base64', '__proto__'])('%s is refused with the choices', async (name) => {
  expect(await objectsIn('a,b,c,d,e,f', name)).toMatch(
    `no encoding “${name}”. Choose one of utf-8, `,
  );
});

test('a chosen encoding that cannot be the file’s is refused with the line', async () => {
  const bytes = iconv.encode(`a;b;c;d;e;f\n${CZECH}`, 'windows-1250');
  expect(await objectsIn(bytes, 'utf-8')).toMatch('Line 2: some letters cannot be read.');
});

test('UTF-8 that was saved again as if it were Windows-1252 is mended', async () => {
  const garbled = 'piÃ±ata,cafÃ©,chefâ€™s hat,d,e,f';
  expect(await objectsIn(garbled)).toEqual([['piñata', 'café', 'chef’s hat', ...'def']]);
  expect(await notesOn(garbled)).toEqual({ 'encoded-twice': ['piÃ±ata'] });
});
