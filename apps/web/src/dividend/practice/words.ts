import { catalogue } from '@/i18n';

export const PRACTICE = catalogue(
  {
    rules: 'Rules',
    leave: 'Leave the practice',
    first: 'One of these six is the target. Buy the cheapest clue, WHERE, to find out which.',
    firstBought: 'Enough to go on? Pick an object and guess. Coins that you keep are points.',
    second: 'A cheap clue may fit several objects. You can buy WHERE and LOOK together.',
    third: 'DO says the most, but it takes all 3 coins that a round may spend. Your call.',
    reveal: 'A right guess is 5 points. Now everyone sees all three clues, bought or not.',
    write:
      'Now you are a helper. Turn the target over and write its clues. Try its name, or a rhyme, to see the check at work.',
    doneLine: 'You know both roles',
    done: 'Your clues passed the check',
    doneBody:
      'At a real table the helpers share these slips, everyone decodes once, and a clock runs after each clue. What the check cannot judge, any player may challenge.',
    play: 'Start a table with friends',
    again: 'Practise again',
  },
  {
    rules: 'Reglas',
    leave: 'Salir de la práctica',
    first: 'Uno de estos seis es el objetivo. Compra la pista más barata, DÓNDE, para saber cuál.',
    firstBought: '¿Te basta? Elige un objeto y responde. Las monedas que conserves son puntos.',
    second: 'Una pista barata puede valer para varios objetos. Puedes juntar DÓNDE y ASPECTO.',
    third: 'USO es la que más dice, pero gasta las 3 monedas de la ronda. Tú decides.',
    reveal: 'Un acierto da 5 puntos. Ahora todos ven las tres pistas, compradas o no.',
    write:
      'Ahora ayudas tú. Destapa el objetivo y escribe sus pistas. Prueba con su nombre o una rima para ver la comprobación.',
    doneLine: 'Ya conoces los dos papeles',
    done: 'Tus pistas han pasado la comprobación',
    doneBody:
      'En una mesa de verdad los ayudantes se reparten las papeletas, cada cual descifra una vez y hay un reloj tras cada pista. Lo que la comprobación no puede juzgar, cualquiera puede impugnarlo.',
    play: 'Abrir una mesa con amigos',
    again: 'Practicar otra vez',
  },
);
