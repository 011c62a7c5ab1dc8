import { catalogue } from '@/i18n';

export const BOARD = catalogue(
  {
    board: 'The board. {whereabouts}',
    inRoom: '{piece} is in {room}.',
    onSquare: '{piece} is at column {column, number}, row {row, number}.',
    atDoor: '{piece} blocks a door of {room}.',
    zoomIn: 'Zoom in',
    zoomOut: 'See the whole board',
    envelope: 'CASE FILE',
  },
  {
    board: 'El tablero. {whereabouts}',
    inRoom: '{piece} está en {room}.',
    onSquare: '{piece} está en la columna {column, number}, fila {row, number}.',
    atDoor: '{piece} bloquea una puerta hacia {room}.',
    zoomIn: 'Acercar',
    zoomOut: 'Ver todo el tablero',
    envelope: 'EXPEDIENTE',
  },
);
