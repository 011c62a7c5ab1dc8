import pluralize from 'pluralize';
import { stemmer } from 'stemmer';
import type { ByChannel, Channel } from '../channels';
import { wordsOfTarget } from './spelling';
import { runsOf, SMALL_WORDS, wordSet } from './words';

/** Something that only people can judge. The writer may seal the clue anyway. */
export interface Warning {
  readonly kind: 'rhyme' | 'stem' | 'compound' | 'initial' | 'looks' | 'body' | 'place' | 'use';
  /** As it was typed. */
  readonly word: string;
}

type Kind = Warning['kind'];

const LOOKS = wordSet(`
  red orange yellow green blue purple pink brown black white grey gray silver golden
  round square oval flat thin curved pointed shiny striped wooden metal plastic rubber
  rojo roja amarillo verde azul morado negro negra blanco blanca gris redondo redonda plastico`);
const BODY = wordSet(`
  hand finger thumb wrist arm elbow shoulder neck head face hair eye ear nose mouth lip tooth
  tongue waist leg knee ankle foot toe skin
  mano dedo brazo cuello cabeza cara ojo oreja nariz boca cintura pierna pie`);
const PLACES = wordSet(`
  kitchen office bathroom bedroom garden garage shed school classroom hospital beach park
  restaurant workshop airport playground farm indoors outdoors
  cocina oficina bano dormitorio jardin garaje escuela playa parque taller`);
const USES = wordSet(`
  used using cutting eating drinking writing cleaning washing holding carrying measuring wearing
  sirve cortar comer beber escribir limpiar`);

const OUT_OF_PLACE: ByChannel<readonly (readonly [Kind, ReadonlySet<string>])[]> = {
  where: [
    ['looks', LOOKS],
    ['body', BODY],
    ['use', USES],
  ],
  look: [
    ['place', PLACES],
    ['use', USES],
  ],
  do: [],
};

const SHORTEST_PART = 3;

export function warningsFor(
  text: string,
  channel: Channel,
  { target, rhymes }: { readonly target: string; readonly rhymes: string },
): Warning[] {
  const names = wordsOfTarget(target).filter((word) => !SMALL_WORDS.has(word));
  const rhyming = wordSet(rhymes);
  const runs = runsOf(text);

  const kindOf = (word: string, index: number): Kind | undefined => {
    if (word.length === 1) {
      const isArticle = SMALL_WORDS.has(word) && index < runs.length - 1;
      const endsAWord = /\p{L}['’]$/u.test(text.slice(0, runs[index]?.start));
      const isInitial = names.some((name) => name.startsWith(word));
      return isInitial && !isArticle && !endsAWord ? 'initial' : undefined;
    }
    if (SMALL_WORDS.has(word)) return undefined;
    const forms = [word, pluralize.singular(word)];
    if (names.some((name) => rootOf(name) === rootOf(word))) return 'stem';
    if (names.some((name) => forms.some((form) => isPartOf(name, form)))) return 'compound';
    if (forms.some((form) => rhyming.has(form))) return 'rhyme';
    return OUT_OF_PLACE[channel].find(([, words]) => forms.some((form) => words.has(form)))?.[0];
  };

  return runs.flatMap(({ letters, start, end }, index) => {
    const kind = kindOf(letters, index);
    return kind ? [{ kind, word: text.slice(start, end) }] : [];
  });
}

/** Porter's stem keeps the "-er" of a short tool's name, and so would part stapler from staple. */
function rootOf(word: string): string {
  return stemmer(pluralize.singular(word))
    .replace(/(?<=.{3})(?:er|or|e)$/, '')
    .replace(/(.)\1$/, '$1');
}

function isPartOf(name: string, word: string): boolean {
  if (word.length < SHORTEST_PART || name.length - word.length < SHORTEST_PART) return false;
  return name.startsWith(word) || name.endsWith(word);
}
