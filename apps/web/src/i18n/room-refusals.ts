import type { Refusals } from './refusals';

export const ROOM_REFUSALS: Refusals = {
  es: { unavailable: 'No se puede conectar con el servidor.' },
};
