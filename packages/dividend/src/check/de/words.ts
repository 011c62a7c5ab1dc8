import { phraseSet, wordSet, type WordLists } from '../lexicon';
import { plurals } from './plurals';

const LEAD_INS = `
  der die das den dem des ein eine einen einem einer eines mein meine meinem meiner dein deine
  deinem deiner seinem seiner ihrem ihrer unserem unserer ab am an ans auf aufs aus außerhalb
  bei beim bis durch entlang für gegen gegenüber hinter hinterm im in innerhalb ins mit mitten
  nach nahe neben oben oberhalb ohne über überm um unten unter unterhalb unterm vom von vor
  vorm während wie zu zum zur zwischen`;
const OTHER_SMALL_WORDS = `
  und oder aber wenn dass als man es er sie ihn ihm ihr ich du wir dich dir mich mir uns sich
  sein seine ihre was wer wo da damit darin darauf daran daraus dazu nicht kein keine sehr
  mehr alle alles etwas jede jeder jeden ist sind wird werden hat haben kann muss`;
const LOOKS = `
  rot rote roten roter rotes gelb gelbe gelben gelber gelbes grün grüne grünen grüner grünes
  blau blaue blauen blauer blaues schwarz schwarze schwarzen schwarzer schwarzes weiß weiße
  weißen weißer weißes grau graue grauen grauer graues braun braune braunen brauner braunes
  lila rosa bunt golden silbern eckig oval rechteckig dreieckig quadratisch länglich spitz
  glänzend gestreift metallisch hölzern rund`;
const BODY = `
  hand finger daumen handgelenk arm schulter hals kopf gesicht auge ohr nase mund lippe zahn
  bein knie fuß zeh rücken haar bauch
  händen füßen zähnen`;
const PLACES = `
  küche büro bad badezimmer schlafzimmer wohnzimmer garten garage schule krankenhaus strand
  park werkstatt restaurant flughafen spielplatz bauernhof supermarkt`;

export const WORDS: WordLists = {
  leadIns: wordSet(LEAD_INS),
  sides: wordSet('nähe rand mitte ende'),
  joiners: wordSet('von vom'),
  smallWords: wordSet(`${LEAD_INS} ${OTHER_SMALL_WORDS}`),
  shortParts: wordSet(`
    arm bad bus box eis ess fax gas heu hof hut kuh mal näh not ohr öl rad rat see ski tee tür uhr weg zug zoo`),
  endings: wordSet('chen lein ling ette'),
  looks: wordSet(LOOKS),
  body: wordSet(BODY, plurals),
  places: wordSet(PLACES, plurals),
  uses: wordSet(`
    dient benutzt benutzen schneiden schneidet trinken schreiben putzen waschen messen kochen
    schlafen`),
  setPhrases: phraseSet(`
    roter teppich, roten teppich, rotes meer, roten meer, schwarzes meer, schwarzen meer,
    schwarzes brett, schwarzen brett, weißes haus, weißen haus, blauer himmel, blauen himmel,
    im grünen, ins grüne, gelbe tonne, gelben tonne, gelber sack, gelben sack, rund um,
    rund ums, fuß des, fuß der`),
};
