import { ANSWERS, CLASSIC, clueRules, QUICK, SHOWINGS } from '@parlour/clue/rules';
import { LOBBY } from '@words/clue';
import { useState, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { Setting, useCan, useRoom } from '../room';

/** Finer points of the way to play. Each is shown where it is not the usual, or once the host asks. */
export function HouseRules(): ReactNode {
  const t = useText(LOBBY);
  const host = useCan()('configure');
  const { settings } = useRoom().view.room;
  const [open, setOpen] = useState(false);
  const quick = settings.movement === QUICK.movement;
  const usual = { ...clueRules.defaults, ...(quick ? QUICK : CLASSIC) };
  const shows = (name: 'movement' | 'showing' | 'answers'): boolean =>
    (host && open) || settings[name] !== usual[name];
  return (
    <>
      {!quick && shows('movement') && (
        <Setting
          name="movement"
          label={t('movement')}
          options={[
            { value: 'exact', label: t('exact'), note: t('exactNote') },
            { value: 'up-to', label: t('upTo'), note: t('upToNote') },
          ]}
        />
      )}
      {shows('showing') && (
        <Setting
          name="showing"
          label={t('showing')}
          options={SHOWINGS.map((value) => ({ value, label: t(value), note: t(`${value}Note`) }))}
        />
      )}
      {shows('answers') && (
        <Setting
          name="answers"
          label={t('answers')}
          options={ANSWERS.map((value) => ({ value, label: t(value), note: t(`${value}Note`) }))}
        />
      )}
      {host && !open && (
        <Button tone="quiet" onClick={() => setOpen(true)}>
          {t('houseRules')}
        </Button>
      )}
    </>
  );
}
