import { phraseSet, wordSet, type WordLists } from '../lexicon';
import { plurals } from './plurals';

const LEAD_INS = `
  le la les l un une des du mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs à
  au aux après avant avec chez comme contre dans de d depuis derrière devant en entre par
  parmi pendant pour près sans sous sur vers autour hors dessus dessous au-dessus au-dessous
  par-dessus`;
const OTHER_SMALL_WORDS = `
  et ou ni mais si que qu qui quoi où quand dont on il elle ils elles je j tu nous vous me m
  te t se s y lui eux ce c cet cette ces ça cela ne n pas plus très trop tout toute tous
  toutes chaque est sont être a ont avoir fait faire peut`;
const LOOKS = `
  rouge jaune vert verte bleu bleue violet violette noir noire blanc blanche gris grise marron
  brun brune doré dorée argenté argentée rond ronde carré carrée ovale rectangulaire
  triangulaire cylindrique allongé allongée pointu pointue brillant brillante rayé rayée
  métallique`;
const BODY = `
  main doigt poignet bras coude épaule cou tête visage oeil oreille nez bouche lèvre dent
  jambe genou cheville pied dos cheveu`;
const PLACES = `
  cuisine bureau chambre jardin garage école hôpital plage parc atelier restaurant aéroport
  bibliothèque supermarché salon`;

export const WORDS: WordLists = {
  leadIns: wordSet(LEAD_INS),
  sides: wordSet(`
    côté bord fond milieu pied bout coin face haut bas long intérieur extérieur`),
  joiners: wordSet('de d du des à au aux'),
  smallWords: wordSet(`${LEAD_INS} ${OTHER_SMALL_WORDS}`),
  shortParts: wordSet('sol feu'),
  endings: wordSet('aire ette ettes euse teur ance ique noir noire'),
  looks: wordSet(LOOKS, plurals),
  body: wordSet(BODY, plurals),
  places: wordSet(PLACES, plurals),
  uses: wordSet(`
    sert servent utiliser couper manger boire écrire nettoyer laver mesurer cuisiner dormir`),
  setPhrases: phraseSet(`
    tapis rouge, feu rouge, croix rouge, mer rouge, mer noire, forêt noire, maison blanche,
    mont blanc, ciel bleu, espace vert, espaces verts, tapis vert, tableau noir, tableau blanc,
    chambre noire, table ronde, rond point, marché noir, poubelle jaune, le noir`),
};
