import { catalogue } from '@/i18n';

export const KIT = catalogue(
  {
    close: 'Close',
    cancel: 'Cancel',
    gotIt: 'Got it',
    secondsLeft: '{seconds, plural, one {# second} other {# seconds}} left',
    yourTurn: 'Your turn',
    clock: 'Clock',
    untimed: 'No clock',
    seconds: '{seconds, number} s',
  },
  {
    close: 'Cerrar',
    cancel: 'Cancelar',
    gotIt: 'Entendido',
    secondsLeft: '{seconds, plural, one {Queda # segundo} other {Quedan # segundos}}',
    yourTurn: 'Te toca',
    clock: 'Reloj',
    untimed: 'Sin reloj',
    seconds: '{seconds, number} s',
  },
);
