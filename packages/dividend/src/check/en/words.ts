import { phraseSet, wordSet, type WordLists, type WordSet } from '../lexicon';
import { plurals } from './plurals';

const LEAD_INS = `
  a an the some my your his her its our their about above across against along alongside amid
  among around at atop behind below beneath beside between beyond by down during for from in
  inside into like near nearby of off on onto outside over through throughout to toward
  towards under underneath up upon with within without next close`;
const OTHER_SMALL_WORDS = `
  and or but nor so if as than then that this these those there here it i me you he she him we
  us they them one who what when where which while why how not no all any each every both too
  very more most much many is are was were be been am do does did done has have had can could
  may might must shall should will would out off away s t d re ll ve`;
const COLOURS = `
  red yellow blue purple pink brown black white grey gray green beige turquoise violet
  colourful colorful`;
const SHAPES_AND_STUFF = `
  orange silver golden round oval rectangular triangular circular cylindrical spherical thin
  curved pointed pointy shiny striped spotted fluffy wooden metal metallic plastic rubber`;
const BODY = `
  hand finger thumb wrist arm elbow shoulder neck head face hair eye ear nose mouth lip tooth
  tongue waist leg knee ankle foot toe skin chin forehead belly`;
const DOINGS = `
  using cutting eating drinking writing cleaning washing holding carrying measuring wearing
  cooking sleeping`;
const PLACES = `
  kitchen office bathroom bedroom garden garage school classroom hospital beach park
  restaurant workshop airport playground farm library supermarket hallway indoors outdoors`;

export const WORDS: WordLists = {
  leadIns: wordSet(LEAD_INS),
  sides: wordSet('front top back side bottom middle edge end out ahead'),
  joiners: wordSet('of'),
  smallWords: wordSet(`${LEAD_INS} ${OTHER_SMALL_WORDS}`),
  shortParts: wordSet(`
    arm art ash bag bar bat bed bee bin bow box boy bud bug cab cap cat cow cub cup
    day dog ear egg eye fan fin fly fog fox gas gum gun hat hen hip hog hot hut ice ink jam
    jar jaw jet jig jug key kit lap law leg lid lip log man map mat mop mud mug net nut oak oat
    oil pad pan paw pea peg pen pie pig pin pit pod pop pot rag ray rod rug saw sea set ski
    sky sun tag tap tea tie tin tip toe top toy tub van wax way web zip`),
  endings: wordSet('able ling ting ping ding less ness ment tion city'),
  looks: wordSet(`${COLOURS} ${SHAPES_AND_STUFF}`),
  body: wordSet(BODY, plurals),
  places: wordSet(PLACES, plurals),
  uses: wordSet(`used cuts cleans writes washes carries ${DOINGS}`),
  setPhrases: phraseSet(`
    red carpet, red sea, black sea, white house, blue sky, blue skies, green room, green space,
    green field, village green, bowling green, putting green, golf green, the green,
    black market, white board, black board, green house, sofa arm, chair arm, table leg,
    chair leg, rock face, cliff face, clock face, river mouth, cave mouth, shower head,
    bed head, bottle neck, hard shoulder, second hand, cold cuts`),
  modifiers: wordSet(`${SHAPES_AND_STUFF} ${BODY} ${DOINGS}`),
};

/** Words that any clue may need, and that nobody hears as a rhyme. */
export const EVERYDAY: WordSet = wordSet(`
  make made take get got go goes keep kept put use let set see say said come give hold held
  need look find show tell try turn stay stop help cut eat play wear pull push open mean know feel seem work way day thing new
  old good well just still now near far also again before after two three four five six eight
  nine ten small tall long big high low right`);
