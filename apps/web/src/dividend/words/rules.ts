import { catalogue } from '@/i18n';

export const RULES = catalogue(
  {
    idea: 'You are all one team. One player, the decoder, has to pick a hidden target from six objects. The rest write three clues, and the decoder buys them with the team’s coins. Coins that you keep are points.',
    session:
      'The purse holds 2 coins for each player, or 1 in a tough session. Everyone decodes once, in seating order, each time with a new board.',
    writing: 'Writing',
    draw: 'The helpers are shown the target. They share out three slips and seal them all before the shop opens. They may pass notes, but say nothing aloud.',
    drawOnPaper:
      'Lay out a board. The helpers draw a number slip unseen by the decoder: that object is the target. They share out three clue slips, taking turns from round to round, and write and fold them all in silence.',
    never:
      'Be sincere. Never give the target’s name, a word that contains it, a translation, its initials, a rhyme or a hint at its spelling. Do not signal which clue is best.',
    buying: 'Buying and guessing',
    buy: 'The decoder may spend up to 3 coins in a round: WHERE, LOOK, both of them, or DO alone. Buying nothing is fine. Then comes one guess, with no questions to the helpers.',
    clock:
      'Each clue that opens starts a clock, 30 seconds unless the host chose otherwise. When it runs out there is a last call of 5 seconds to guess.',
    clockOnPaper:
      'Each clue that opens gives the decoder 30 seconds. After that: guess at once, or pass.',
    breaking: 'A clue that breaks a rule',
    broken:
      'If it is not yet sold, a helper rewrites it. Once it is sold, anyone may challenge it and another helper rules. If the challenge is upheld, the coins go back, that channel is out for the round, and the decoder goes on.',
    scoring: 'The score',
    score:
      'After the guess, show the target and all three clues. At the end, count 5 for each right guess and 1 for each coin left. Nobody wins alone. To compare sessions, divide the score by the rounds.',
    example:
      'Say the target is a stapler and WHERE reads “office desk”. The decoder buys only that and is right: 5 points, for 1 coin.',
  },
  {
    idea: 'Sois un solo equipo. Una persona descifra: tiene que dar con un objetivo oculto entre seis objetos. Las demás escriben tres pistas, que se compran con las monedas del equipo. Las monedas que conservéis son puntos.',
    session:
      'La bolsa tiene 2 monedas por jugador, o 1 en una sesión difícil. Cada cual descifra una vez, por orden de asiento y siempre con un tablero nuevo.',
    writing: 'Escribir',
    draw: 'Los ayudantes ven el objetivo. Se reparten tres papeletas y las sellan todas antes de que abra la tienda. Pueden pasarse notas, pero no hablar.',
    drawOnPaper:
      'Sacad un tablero. Los ayudantes roban un número sin que lo vea quien descifra: ese objeto es el objetivo. Se reparten tres papeletas, rotando cada ronda, y las escriben y doblan en silencio.',
    never:
      'Sed sinceros. Nunca deis el nombre del objetivo, una palabra que lo contenga, una traducción, sus iniciales, una rima ni cómo se escribe. No señaléis qué pista es mejor.',
    buying: 'Comprar y responder',
    buy: 'Quien descifra puede gastar hasta 3 monedas por ronda: DÓNDE, ASPECTO, las dos, o solo USO. También puede no comprar nada. Después da una única respuesta, sin preguntar a los ayudantes.',
    clock:
      'Cada pista que se abre pone en marcha un reloj, de 30 segundos si el anfitrión no elige otro. Al agotarse queda un último aviso de 5 segundos para responder.',
    clockOnPaper:
      'Cada pista que se abre da 30 segundos. Después hay que responder al momento o pasar.',
    breaking: 'Una pista que infringe una regla',
    broken:
      'Si aún no se ha vendido, un ayudante la reescribe. Una vez vendida, cualquiera puede impugnarla y otro ayudante decide. Si se acepta, vuelven las monedas, ese canal queda fuera de la ronda y se sigue jugando.',
    scoring: 'La puntuación',
    score:
      'Tras la respuesta se muestran el objetivo y las tres pistas. Al final, contad 5 por acierto y 1 por moneda. Nadie gana por su cuenta. Para comparar sesiones, dividid la puntuación entre las rondas.',
    example:
      'Si el objetivo es una grapadora y DÓNDE dice «mesa de oficina», quien compra solo esa pista y acierta gana 5 puntos por 1 moneda.',
  },
);
