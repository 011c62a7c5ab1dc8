import { Fragment, type ReactNode } from 'react';
import { catalogue, useText } from '@/i18n';

const RULES = catalogue(
  {
    aim: {
      title: 'The case',
      text: 'One suspect, one weapon and one room are hidden in the envelope. The other 18 cards are dealt out. The first to name all three hidden cards wins.',
    },
    move: {
      title: 'Move',
      text: 'Roll the die and walk that many squares, never diagonally, never onto a square twice and never through another token. Entering a room ends your move, and you cannot go back into the room you just left. A token outside a door blocks it. From a corner room you may take the secret passage to the opposite corner instead of rolling.',
    },
    suggest: {
      title: 'Suggest',
      text: 'When you enter a room, name a suspect and a weapon in that room. Both are brought there. You may name your own cards, to bluff or to narrow the question. If someone brings your token to a room, you may start your next turn by suggesting there.',
    },
    answer: {
      title: 'Answer',
      text: 'The question goes round in order of play. Whoever has none of the three cards passes, and everyone sees it. The first who has any shows one, to the asker alone. Keep track in your notebook.',
    },
    accuse: {
      title: 'Accuse',
      text: 'On your turn, before rolling or at its end, you may accuse from anywhere. If you are right, you win. If you are wrong, you see the envelope and take no more turns, but you still show cards. If everyone else accuses wrongly, the last player wins.',
    },
    house: {
      title: 'House rules',
      text: 'The host can let you stop short of your roll, have everyone who can show a card, and set a clock. When time runs out, a random move is made for you, but never an accusation.',
    },
  },
  {
    aim: {
      title: 'El caso',
      text: 'En el sobre se esconden un sospechoso, un arma y una habitación. Las otras 18 cartas se reparten. Gana quien nombre primero las tres cartas ocultas.',
    },
    move: {
      title: 'Mover',
      text: 'Tira el dado y avanza esas casillas, nunca en diagonal, sin pisar dos veces la misma y sin atravesar otra ficha. Entrar en una habitación termina tu movimiento, y no puedes volver a la que acabas de dejar. Una ficha delante de una puerta la bloquea. Desde una habitación de la esquina puedes tomar el pasadizo secreto a la esquina opuesta en vez de tirar.',
    },
    suggest: {
      title: 'Sospechar',
      text: 'Al entrar en una habitación, nombra un sospechoso y un arma en ella. Ambos se llevan allí. Puedes nombrar tus propias cartas, para despistar o afinar la pregunta. Si alguien lleva tu ficha a una habitación, puedes empezar tu siguiente turno sospechando allí.',
    },
    answer: {
      title: 'Responder',
      text: 'La pregunta avanza en el orden de juego. Quien no tiene ninguna de las tres cartas pasa, a la vista de todos. El primero que tenga alguna muestra una, solo a quien preguntó. Anótalo en tu cuaderno.',
    },
    accuse: {
      title: 'Acusar',
      text: 'En tu turno, antes de tirar o al final, puedes acusar desde cualquier lugar. Si aciertas, ganas. Si fallas, ves el sobre y no juegas más turnos, pero sigues mostrando cartas. Si todos los demás acusan mal, gana quien queda.',
    },
    house: {
      title: 'Reglas de la casa',
      text: 'El anfitrión puede permitir parar antes de agotar la tirada, hacer que muestren carta todos los que puedan y poner un reloj. Si se acaba el tiempo se juega al azar por ti, pero nunca se acusa.',
    },
  },
);

const SECTIONS = ['aim', 'move', 'suggest', 'answer', 'accuse', 'house'] as const;

export function Rules(): ReactNode {
  const t = useText(RULES);
  return (
    <div className="prose">
      {SECTIONS.map((section) => (
        <Fragment key={section}>
          <h3>{t(`${section}.title`)}</h3>
          <p>{t(`${section}.text`)}</p>
        </Fragment>
      ))}
    </div>
  );
}
