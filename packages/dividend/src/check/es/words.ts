import { phraseSet, wordSet, type WordLists } from '../lexicon';
import { plurals } from './plurals';

const LEAD_INS = `
  el la los las lo un una unos unas mi mis tu tus su sus nuestro nuestra a al ante bajo como
  con contra de del desde durante en entre hacia hasta para por según sin sobre tras junto
  cerca dentro fuera encima debajo detrás delante enfrente frente alrededor arriba abajo`;
const OTHER_SMALL_WORDS = `
  y e o u ni pero si que qué se me te le les nos os él ella ellos ellas ello yo tú usted este
  esta esto estos estas ese esa eso no sí ya muy más menos tan todo toda todos todas cada algo
  cuando donde mientras es son está están ser estar hay ha han puede tiene`;
const LOOKS = `
  rojo roja amarillo amarilla verde azul morado morada negro negra blanco blanca gris marrón
  rosado rosada dorado dorada plateado plateada redondo redonda cuadrado cuadrada ovalado
  ovalada rectangular triangular cilíndrico cilíndrica alargado alargada puntiagudo puntiaguda
  brillante metálico metálica`;
const BODY = `
  mano dedo brazo codo hombro cuello cabeza cara ojo oreja nariz boca labio diente cintura
  pierna rodilla tobillo pie espalda pelo cabello`;
const PLACES = `
  cocina oficina baño dormitorio jardín garaje escuela colegio aula hospital playa parque
  taller restaurante aeropuerto granja biblioteca supermercado`;

export const WORDS: WordLists = {
  leadIns: wordSet(LEAD_INS),
  sides: wordSet('lado fondo borde medio centro pie orilla final'),
  joiners: wordSet('de del a al'),
  smallWords: wordSet(`${LEAD_INS} ${OTHER_SMALL_WORDS}`),
  shortParts: wordSet('sol pez pie luz'),
  endings: wordSet('dora ante antes ador illo illa ario ción'),
  looks: wordSet(LOOKS, plurals),
  body: wordSet(BODY, plurals),
  places: wordSet(PLACES, plurals),
  uses: wordSet(`
    sirve sirven usar cortar comer beber escribir limpiar lavar medir cocinar dormir`),
  setPhrases: phraseSet(`
    alfombra roja, cruz roja, mar rojo, mar negro, casa blanca, cielo azul, zona verde,
    zonas verdes, zona azul, mesa redonda, mercado negro, punto verde, contenedor amarillo,
    contenedor verde, contenedor azul`),
};
