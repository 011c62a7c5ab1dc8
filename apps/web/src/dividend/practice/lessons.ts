import type { ByChannel } from '@parlour/dividend/table';
import type { Locale } from '@/i18n';

export interface Lesson {
  readonly objects: readonly string[];
  /** The objects that may be drawn, each with its ready-made clues. */
  readonly clues: Readonly<Record<string, ByChannel<string>>>;
}

export interface Course {
  /** The stand-in helpers' names, after the visitor's own. */
  readonly names: readonly [string, string, string, string];
  /** In the first, WHERE is enough. In the second it is not. In the third, DO is. */
  readonly decoding: readonly Lesson[];
  readonly writing: {
    readonly objects: readonly string[];
    readonly target: string;
    readonly rhymes: string;
  };
}

function clues(where: string, look: string, use: string): ByChannel<string> {
  return { where, look, do: use };
}

export const COURSES: Readonly<Record<Locale, Course>> = {
  en: {
    names: ['You', 'Owl', 'Fox', 'Hare'],
    decoding: [
      {
        objects: ['tractor', 'saucepan', 'parachute', 'chalk', 'shampoo', 'canary'],
        clues: {
          tractor: clues('muddy farm', 'huge back wheels', 'pulls a plough across a field'),
          chalk: clues('old classroom', 'dusty white stick', 'writes sums for the whole class'),
        },
      },
      {
        objects: ['banana', 'carrot', 'tomato', 'padlock', 'trombone', 'cactus'],
        clues: {
          banana: clues('market stall', 'long, yellow, curved', 'peel it by hand and eat'),
          tomato: clues('market stall', 'round, red, shiny', 'simmer it into pasta sauce'),
        },
      },
      {
        objects: ['glue', 'lipstick', 'battery', 'crayon', 'torch', 'cork'],
        clues: {
          battery: clues('junk drawer', 'small metal cylinder', 'makes a toy run for hours'),
          torch: clues('junk drawer', 'tube, glass end', 'shows the way in the dark'),
        },
      },
    ],
    writing: {
      objects: ['broom', 'teapot', 'bicycle', 'piano', 'mop', 'sofa'],
      target: 'broom',
      rhymes: 'bloom boom doom fume gloom groom loom plume room tomb whom zoom',
    },
  },
  es: {
    names: ['Tú', 'Búho', 'Zorro', 'Liebre'],
    decoding: [
      {
        objects: ['tractor', 'cazo', 'paracaídas', 'tiza', 'champú', 'canario'],
        clues: {
          tractor: clues('en una granja', 'ruedas traseras enormes', 'tira del arado por el campo'),
          tiza: clues('un aula antigua', 'barrita blanca', 'escribe sumas para toda la clase'),
        },
      },
      {
        objects: ['plátano', 'zanahoria', 'tomate', 'candado', 'trombón', 'cactus'],
        clues: {
          plátano: clues(
            'puesto del mercado',
            'largo, amarillo, curvo',
            'se pela a mano y se come',
          ),
          tomate: clues(
            'puesto del mercado',
            'redondo, rojo, brillante',
            'se hace salsa para la pasta',
          ),
        },
      },
      {
        objects: ['pegamento', 'pintalabios', 'pila', 'rotulador', 'linterna', 'corcho'],
        clues: {
          pila: clues(
            'un cajón',
            'pequeño cilindro metálico',
            'hace funcionar un juguete durante horas',
          ),
          linterna: clues('un cajón', 'tubo con cristal', 'muestra el camino en la oscuridad'),
        },
      },
    ],
    writing: {
      objects: ['escoba', 'tetera', 'bicicleta', 'piano', 'fregona', 'sofá'],
      target: 'escoba',
      rhymes: 'alcoba boba caoba joroba loba roba arroba',
    },
  },
};
