import { phraseSet, wordSet, type WordLists } from '../lexicon';
import { plurals } from './plurals';

const LEAD_INS = `
  il lo la i gli le l un uno una mio mia tuo tua suo sua nostro nostra a ad al allo alla all
  ai agli alle da dal dallo dalla dall dai dagli dalle di d del dello della dell dei degli
  delle in nel nello nella nell nei negli nelle su sul sullo sulla sull sui sugli sulle con
  col coi come per tra fra sopra sotto dentro fuori dietro davanti accanto vicino presso
  contro verso intorno attorno durante senza`;
const OTHER_SMALL_WORDS = `
  e ed o ma se che chi cui quando dove mentre si ci c ne mi ti vi li lui lei loro io tu noi
  voi questo questa quello quella non più molto ogni tutto tutta tutti tutte è sono ha hanno
  essere avere fa fare può`;
const LOOKS = `
  rosso rossa giallo gialla verde blu azzurro azzurra nero nera bianco bianca grigio grigia
  marrone dorato dorata argentato argentata rotondo tondo tonda quadrato quadrata ovale
  rettangolare triangolare cilindrico cilindrica allungato allungata appuntito appuntita
  lucido lucida metallico metallica`;
const BODY = `
  mano dito polso braccio gomito spalla collo testa faccia viso occhio orecchio orecchie naso
  bocca labbro dente gamba ginocchio caviglia piede schiena capello`;
const PLACES = `
  cucina ufficio bagno giardino garage scuola aula ospedale spiaggia parco officina ristorante
  aeroporto fattoria biblioteca supermercato salotto`;

export const WORDS: WordLists = {
  leadIns: wordSet(LEAD_INS),
  sides: wordSet(`
    fondo cima mezzo fianco fronte lato bordo centro riva interno esterno piedi`),
  joiners: wordSet(`
    di d del dello della dell dei degli delle da a al allo alla all ai agli alle`),
  smallWords: wordSet(`${LEAD_INS} ${OTHER_SMALL_WORDS}`),
  shortParts: wordSet('gas'),
  endings: wordSet('ente ante tanti tore trice ello ella etto etta letto ario'),
  looks: wordSet(LOOKS, plurals),
  body: wordSet(BODY, plurals),
  places: wordSet(PLACES, plurals),
  uses: wordSet(`
    serve servono usare tagliare mangiare bere scrivere pulire lavare misurare cucinare dormire`),
  setPhrases: phraseSet(`
    tappeto rosso, croce rossa, mar rosso, mar nero, casa bianca, monte bianco, cielo azzurro,
    cielo blu, area verde, aree verdi, nel verde, tavolo verde, mercato nero, settimana bianca,
    in piedi, a piedi`),
};
