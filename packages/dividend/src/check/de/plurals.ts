import { byEnding } from '../endings';

const SHORT_WITH_UMLAUT = `
  arzt ast axt bach bad ball band bank bart baum bock buch dach dorf duft fach fass floh fuss gang
  gans gast glas gras hahn hals hand haus haut hof holz horn huhn hut kahn kalb kamm koch kopf korb
  korn kran krug kuh lamm land laus loch mann maus mund naht napf nuss pass rad rand raum rock sack
  saft sarg stab topf tuch turm wald wand wolf wort wurm zahn zaun zopf zug`
  .trim()
  .split(/\s+/);

export const plurals = byEnding([
  [/kaktus$/, 'kakteen'],
  [/(glob|zykl)us$/, '$1en'],
  [/^atlas$/, 'atlanten'],
  [/(alb|muse|aquari|terrari|zentr|stadi)(?:um|on)$/, '$1en'],
  [/(pizz|firm|vill|them|skal)a$/, '$1en'],
  [/saal$/, 'säle'],
  [/apfel$/, 'äpfel'],
  [/a(gel|ntel|ttel)$/, 'ä$1'],
  [/(schn)abel$/, '$1äbel'],
  [/(h)ammer$/, '$1ämmer'],
  [/(g)arten$/, '$1ärten'],
  [/([fl])aden$/, '$1äden'],
  [/(k)asten$/, '$1ästen'],
  [/(h)afen$/, '$1äfen'],
  [/o(fen|den|gen|gel)$/, 'ö$1'],
  [/(e|el|er)$/, '$1n'],
  [/(en|[aiouy])$/, '$1s'],
  // A wrong guess at a short word's plural lies within honest words, as "Ühre" does in "rühren".
  [new RegExp(`^(?!(?:${SHORT_WITH_UMLAUT.join('|')})$)(.{1,4}|schaf|schal)$`), '$1e', '$1en'],
  [/(bl|gl|gr|r|b|f|d|w|l|m|schw|kr)a(tt|s|d|nd|ss|ch|ld|mm|nn)$/, '$1ä$2er', '$1ä$2e'],
  [/(b|t)uch$/, '$1ücher'],
  [/haus$/, 'häuser'],
  [/(h|l|schl|k)o(lz|rn|ch|ss)$/, '$1ö$2er'],
  [/(h|w)u(hn|rm)$/, '$1ü$2er'],
  // Which other nouns take an umlaut cannot be told from their spelling, but most that can, do.
  [/([^aeo]|^)au([^aeiouäöü]+)$/, '$1äu$2e', '$1au$2en'],
  [/([^aeo]|^)a([^aeiouäöü]+)$/, '$1ä$2e', '$1a$2en'],
  [/([^aeo]|^)o([^aeiouäöü]+)$/, '$1ö$2e', '$1o$2en'],
  [/([^aeo]|^)u([^aeiouäöü]+)$/, '$1ü$2e', '$1u$2en'],
  [/$/, 'e', 'en'],
]);
