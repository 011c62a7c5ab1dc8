import {
  ROOMS,
  SUSPECTS,
  WEAPONS,
  type Room,
  type Suspect,
  type Weapon,
} from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useState, type ReactNode } from 'react';
import { Button, Sheet } from '@/kit';
import { useText } from '@/kit/language';
import { CardRow } from '../cards/card';
import { useCardNames } from '../cards/names';
import type { Notes } from '../notebook/notes';
import { ConfirmAction } from '../room';
import { Chooser, NotesSwitch } from './chooser';
import styles from './play.module.css';

/** The button that begins an accusation, and the two sheets that it leads through. */
export function Accusation({ notes }: { readonly notes: Notes }): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const [step, setStep] = useState<'closed' | 'choosing' | 'confirming'>('closed');
  const [suspect, setSuspect] = useState<Suspect>();
  const [weapon, setWeapon] = useState<Weapon>();
  const [room, setRoom] = useState<Room>();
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
            onChange={setSuspect}
            notes={notes}
          />
          <Chooser
            label={t('what', { theme: names.theme })}
            cards={WEAPONS}
            value={weapon}
            onChange={setWeapon}
            notes={notes}
          />
          <Chooser label={t('where')} cards={ROOMS} value={room} onChange={setRoom} notes={notes} />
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
        <ConfirmAction
          title={t('sureTitle')}
          confirm={t('sureYes')}
          danger
          action={{ type: 'accuse', suspect, weapon, room }}
          onClose={() => setStep('closed')}
        >
          <CardRow cards={cards} />
          <p>{t('sure', { trio: names.trio(cards) })}</p>
        </ConfirmAction>
      )}
    </>
  );
}
