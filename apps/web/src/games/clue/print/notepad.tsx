import { CLASSIC_THEME, SUSPECTS, type Theme } from '@parlour/clue/rules';
import { NOTEPAD } from '@words/clue-print';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { CardName } from '../cards/card-name';
import { KINDS, useCardNames } from '../cards/names';
import { Question } from '../cards/question';
import { Themed } from '../cards/theme';
import { EnvelopeSign } from '../notebook/grid';
import styles from './notepad.module.css';

const PLAYERS = SUSPECTS.map((_, index) => index + 1);

/** One sheet that fits both A4 and Letter. A screen shows one of its two pads. */
export function Notepad({ settings }: { readonly settings: Theme | null }): ReactNode {
  const t = useText(NOTEPAD);
  return (
    <Themed theme={settings ?? CLASSIC_THEME}>
      <p className="no-print">{t('how')}</p>
      <div className={styles.sheet}>
        <Pad />
        <Pad />
      </div>
    </Themed>
  );
}

function Pad(): ReactNode {
  const t = useText(NOTEPAD);
  const names = useCardNames();
  return (
    <div className={styles.pad}>
      <header>
        <h2>{t('title')}</h2>
        <Question />
      </header>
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
                <th scope="row">
                  <CardName card={card} ems={8} />
                </th>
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
