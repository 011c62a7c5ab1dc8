import {
  ENVELOPE,
  ROOMS,
  SUSPECTS,
  WEAPONS,
  type Room,
  type Suspect,
  type Trio,
  type Weapon,
} from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useState, type ReactNode } from 'react';
import { Button, Refusal, Sheet } from '@/kit';
import { useText } from '@/kit/language';
import { CardRow } from '../cards/card';
import { useCardNames } from '../cards/names';
import { useGame } from '../game';
import type { Notes } from '../notebook/notes';
import { ActionButton } from '../room';
import { Chooser, NotesSwitch } from './chooser';
import { usePicks } from './keeping';
import styles from './play.module.css';

interface Picks {
  readonly suspect?: Suspect;
  readonly weapon?: Weapon;
  readonly room?: Room;
}

/** The button that begins an accusation, and the two sheets that it leads through. */
export function Accusation({ notes }: { readonly notes: Notes }): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const [step, setStep] = useState<'closed' | 'choosing' | 'confirming'>('closed');
  const [picks, setPicks] = usePicks<Picks>('accusation');
  const { suspect, weapon, room } = picks ?? {};
  const cards = suspect && weapon && room && ([suspect, weapon, room] as const);

  return (
    <>
      <Button onClick={() => setStep('choosing')}>{t('accuse')}</Button>
      {step === 'choosing' && (
        <Sheet title={t('accuseTitle')} onClose={() => setStep('closed')}>
          <Chooser
            label={t('who')}
            cards={SUSPECTS}
            value={suspect}
            onChange={(suspect) => setPicks({ ...picks, suspect })}
            notes={notes}
          />
          <Chooser
            label={t('what', { theme: names.theme })}
            cards={WEAPONS}
            value={weapon}
            onChange={(weapon) => setPicks({ ...picks, weapon })}
            notes={notes}
          />
          <Chooser
            label={t('where')}
            cards={ROOMS}
            value={room}
            onChange={(room) => setPicks({ ...picks, room })}
            notes={notes}
          />
          <div className={styles.buttons}>
            <NotesSwitch />
            <Button
              tone="primary"
              wide
              why={!cards && t('pickThree')}
              onClick={() => setStep('confirming')}
            >
              {t('accuseNext')}
            </Button>
          </div>
        </Sheet>
      )}
      {step === 'confirming' && cards && (
        <Sheet title={t('sureTitle')} onClose={() => setStep('closed')}>
          <CardRow cards={cards} />
          <p>{t('sure', { trio: names.trio(cards) })}</p>
          <Warning cards={cards} notes={notes} />
          <ActionButton tone="danger" wide action={{ type: 'accuse', suspect, weapon, room }}>
            {t('sureYes')}
          </ActionButton>
          <Button wide onClick={() => setStep('choosing')}>
            {t('back')}
          </Button>
        </Sheet>
      )}
    </>
  );
}

/** It knows no more than the hand and the notebook's ink, and names no card to a neighbour. */
function Warning({ cards, notes }: { readonly cards: Trio; readonly notes: Notes }): ReactNode {
  const t = useText(PLAY);
  const { me } = useGame();
  const held = cards.filter((card) => me?.hand.includes(card)).length;
  const ruledOut = cards.filter((card) => notes.facts?.certain[card]?.[ENVELOPE] === 'no').length;
  if (held > 0) return <Refusal>{t('youHold', { count: held })}</Refusal>;
  return ruledOut > 0 && <Refusal>{t('ruledOut', { count: ruledOut })}</Refusal>;
}
