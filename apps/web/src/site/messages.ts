import { catalogue } from '@/i18n';

export const SITE = catalogue(
  {
    loading: 'One moment…',
    home: 'Back to Parlour',
    failed: 'This screen could not be shown. Your seat and your moves are safe.',
    reload: 'Reload',
    notFound: 'There is no such page',
    notFoundHelp: 'Check the link, or type the room’s code on the first page.',
    noRoom: 'There is no such room',
    noRoomHelp: 'Check the code. If it is right, the host has deleted the room.',
    noEntry: 'This cannot be opened',
    language: 'Language',
    translated: 'The Spanish is model-translated.',
    credits: {
      title: 'Credits',
      parlour:
        'Parlour is free software under the MIT licence. It shows no adverts and loads nothing from other sites.',
      clue: 'Clue and Cluedo are trademarks of Hasbro. Parlour is not affiliated with Hasbro, and draws its own board and cards.',
      art: 'Drawings',
      icons:
        'Some drawings are by Lorc, Delapouite and the other artists of <link>game-icons.net</link>, recoloured, and used under <licence>CC BY 3.0</licence>.',
      type: 'Type',
      fonts:
        'Playfair Display is by Claus Eggers Sørensen, and Source Sans 3 by Paul D. Hunt for Adobe. Both are under the SIL Open Font License 1.1.',
      words: 'Words',
      rhymes: 'Rhymes are found with the CMU Pronouncing Dictionary of Carnegie Mellon University.',
    },
  },
  {
    loading: 'Un momento…',
    home: 'Volver a Parlour',
    failed: 'No se ha podido mostrar esta pantalla. Tu asiento y tus jugadas están a salvo.',
    reload: 'Recargar',
    notFound: 'Esta página no existe',
    notFoundHelp: 'Revisa el enlace o escribe el código de la sala en la portada.',
    noRoom: 'Esta sala no existe',
    noRoomHelp: 'Revisa el código. Si es correcto, el anfitrión ha borrado la sala.',
    noEntry: 'No se puede abrir',
    language: 'Idioma',
    translated: 'Traducción hecha por un modelo de IA.',
    credits: {
      title: 'Créditos',
      parlour:
        'Parlour es software libre con licencia MIT. No muestra anuncios ni carga nada de otros sitios.',
      clue: 'Clue y Cluedo son marcas de Hasbro. Parlour no tiene relación con Hasbro y dibuja su propio tablero y sus cartas.',
      art: 'Dibujos',
      icons:
        'Algunos dibujos son de Lorc, Delapouite y los demás artistas de <link>game-icons.net</link>, con otros colores y bajo licencia <licence>CC BY 3.0</licence>.',
      type: 'Tipografía',
      fonts:
        'Playfair Display es de Claus Eggers Sørensen, y Source Sans 3, de Paul D. Hunt para Adobe. Ambas tienen la licencia SIL Open Font License 1.1.',
      words: 'Palabras',
      rhymes:
        'Las rimas se buscan en el CMU Pronouncing Dictionary de la Universidad Carnegie Mellon.',
    },
  },
);
