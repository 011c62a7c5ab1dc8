import type { ReactNode } from 'react';
import { catalogue, useText } from '@/i18n';
import { KINDS, useCardNames } from '../cards/names';
import { EnvelopeSign } from '../notebook/grid';
import styles from './notepad.module.css';

const NOTEPAD = catalogue(
  {
    title: 'Detective’s notepad',
    how: 'One sheet makes two pads: cut along the dashed line. Write each player’s initials at the head of a column.',
    initials: 'Initials',
    player: 'Player {number, number}',
    verdict: 'My accusation',
  },
  {
    title: 'Bloc de detective',
    how: 'De cada hoja salen dos blocs: corta por la línea discontinua. Escribe las iniciales de cada jugador sobre una columna.',
    initials: 'Iniciales',
    player: 'Jugador {number, number}',
    verdict: 'Mi acusación',
  },
);

const PLAYERS = [1, 2, 3, 4, 5, 6];

/** One sheet that fits both A4 and Letter. A screen shows one of its two pads. */
export function Notepad(): ReactNode {
  const t = useText(NOTEPAD);
  return (
    <>
      <p className="no-print">{t('how')}</p>
      <div className={styles.sheet}>
        <Pad />
        <Pad />
      </div>
    </>
  );
}

function Pad(): ReactNode {
  const t = useText(NOTEPAD);
  const names = useCardNames();
  return (
    <div className={styles.pad}>
      <h2>{t('title')}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('initials')}</th>
            {PLAYERS.map((number) => (
              <th key={number} scope="col">
                <span className="sr-only">{t('player', { number })}</span>
              </th>
            ))}
            <th scope="col">
              <EnvelopeSign />
              <span className="sr-only">{names.heading('envelope')}</span>
            </th>
          </tr>
        </thead>
        {KINDS.map(({ kind, cards }) => (
          <tbody key={kind}>
            <tr>
              <th scope="rowgroup" colSpan={PLAYERS.length + 2}>
                {names.heading(kind)}
              </th>
            </tr>
            {cards.map((card) => (
              <tr key={card}>
                <th scope="row">{names.title(card)}</th>
                {PLAYERS.map((number) => (
                  <td key={number} />
                ))}
                <td />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <p>{t('verdict')}</p>
    </div>
  );
}
