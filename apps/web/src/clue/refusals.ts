import type { Refusals } from '@/i18n';

export const REFUSALS: Refusals = {
  es: {
    'not-playing': 'No juegas en esta partida.',
    'not-your-turn': 'No es tu turno.',
    'not-asked': 'Se le está pidiendo una carta a otra persona.',
    'game-over': 'La partida ha terminado.',
    'nobody-asked': 'No se le está pidiendo una carta a nadie.',
    'no-passage': 'Solo las cuatro habitaciones de las esquinas tienen pasadizo.',
    'not-summoned': 'Entra en una habitación antes de sospechar.',
    'roll-first': 'Primero tira el dado.',
    'move-first': 'Primero mueve tu ficha.',
    'suggest-first': 'Has entrado en una habitación: primero lanza una sospecha.',
    'answer-first': 'Espera la respuesta a tu sospecha.',
    'turn-played': 'Ahora solo puedes acusar o terminar tu turno.',
    'out-of-reach': 'Tu tirada no te lleva hasta ahí.',
    'not-showable': 'Muestra una de las tres cartas nombradas que tengas.',
    'no-such-column': 'El cuaderno tiene una columna por jugador y otra para el sobre.',
  },
};
