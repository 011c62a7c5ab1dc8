import { catalogue } from '@/i18n';

/** `who` is `you`, `envelope` or a player with a `name`. */
export const ASSIST = catalogue(
  {
    holds:
      '{who, select, you {You hold {cards}} envelope {The envelope holds {cards}} other {{name} holds {cards}}}.',
    lacks:
      '{who, select, you {You do not hold {cards}} envelope {The envelope does not hold {cards}} other {{name} does not hold {cards}}}.',
    sawInEnvelope: '{who, select, you {You} other {{name}}} saw {cards} in the envelope.',
    shown: '{name} showed {to, select, you {you} other {{asker}}} {cards}.',
    passed:
      '{who, select, you {You passed} other {{name} {count, plural, one {passed} other {each passed}}}} on {cards}.',
    showed:
      '{who, select, you {You} other {{name}}} showed {to, select, you {you} other {{asker}}} one of {cards}.',
    accused: '{who, select, you {You} other {{name}}} wrongly accused {cards}.',
    rule: {
      'held-elsewhere': 'A card is in one place only.',
      'only-one-to-show': 'So the card {who, select, you {you} other {{name}}} showed was {cards}.',
      'nowhere-else':
        '{who, select, envelope {Nobody holds {cards}, so that leaves the envelope} you {That leaves only you to hold {cards}} other {That leaves only {name} to hold {cards}}}.',
      'hand-full':
        'That makes all {size, number} of {who, select, you {your} other {{name}’s}} cards, with no room for {cards}.',
      'hand-needs-rest':
        'That leaves just {size, number} cards for {who, select, you {your} other {{name}’s}} hand of {size, number}, so it has {cards}.',
      'kind-taken': 'The envelope has one card of each kind, so it cannot have {cards} too.',
      'last-of-kind': 'No other card of its kind is left, so the envelope has {cards}.',
      'accusation-was-wrong': 'That accusation was wrong, so the envelope cannot have {cards} too.',
      cases: 'Try every deal that fits all this and the size of each hand: each one bears it out.',
    },
    suggestion: 'Suggestion {number, number}',
    chance:
      '{who, select, envelope {The envelope holds {cards}} you {You hold {cards}} other {{name} holds {cards}}} in {some, number} of the {all, number} deals that fit what has been seen.',
    open: 'Not settled yet: {odds, number, percent}',
    thinking: 'Working it out…',
    failed: 'The reasoning could not be loaded. Trying again…',
  },
  {
    holds:
      '{who, select, you {Tienes {cards}} envelope {El sobre contiene {cards}} other {{name} tiene {cards}}}.',
    lacks:
      '{who, select, you {No tienes {cards}} envelope {El sobre no contiene {cards}} other {{name} no tiene {cards}}}.',
    sawInEnvelope: '{who, select, you {Viste} other {{name} vio}} {cards} en el sobre.',
    shown: '{name} {to, select, you {te mostró} other {le mostró a {asker}}} {cards}.',
    passed:
      '{who, select, you {Pasaste} other {{name} {count, plural, one {pasó} other {pasaron}}}} ante {cards}.',
    showed:
      '{who, select, you {Le mostraste a {asker}} other {{name} {to, select, you {te mostró} other {le mostró a {asker}}}}} una de estas: {cards}.',
    accused: '{who, select, you {Fallaste} other {{name} falló}} al acusar: {cards}.',
    rule: {
      'held-elsewhere': 'Una carta solo puede estar en un sitio.',
      'only-one-to-show':
        'Así que la carta que {who, select, you {mostraste} other {mostró {name}}} fue {cards}.',
      'nowhere-else':
        '{who, select, envelope {Nadie tiene {cards}, así que solo queda el sobre} you {Solo tú puedes tener {cards}} other {Solo {name} puede tener {cards}}}.',
      'hand-full':
        'Esas son {who, select, you {tus {size, number} cartas} other {las {size, number} cartas de {name}}}: no queda sitio para {cards}.',
      'hand-needs-rest':
        'Quedan justo {size, number} cartas para {who, select, you {tu mano} other {la mano de {name}}}, así que incluye {cards}.',
      'kind-taken':
        'El sobre tiene una carta de cada tipo, así que no puede tener también {cards}.',
      'last-of-kind': 'No queda otra carta de su tipo, así que el sobre contiene {cards}.',
      'accusation-was-wrong':
        'Esa acusación era falsa, así que el sobre no puede tener también {cards}.',
      cases:
        'Prueba todos los repartos que encajan con esto y con el tamaño de cada mano: se cumple en todos.',
    },
    suggestion: 'Sospecha {number, number}',
    chance:
      '{who, select, envelope {El sobre contiene {cards}} you {Tienes {cards}} other {{name} tiene {cards}}} en {some, number} de los {all, number} repartos que encajan con lo visto.',
    open: 'Aún sin resolver: {odds, number, percent}',
    thinking: 'Razonando…',
    failed: 'No se pudo cargar el razonamiento. Reintentando…',
  },
);
