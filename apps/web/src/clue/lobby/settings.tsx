import { ANSWERS, ASSISTS } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { useText } from '@/i18n';
import { ClockSetting, Setting } from '@/kit';
import { useRoom } from '@/room/context';
import { LOBBY } from './messages';

const PACES = [
  [0, 'instant'],
  [0.5, 'quick'],
  [1.5, 'steady'],
  [3, 'slow'],
] as const;

export function Settings(): ReactNode {
  const t = useText(LOBBY);
  return (
    <>
      <Setting
        name="assist"
        label={t('assist')}
        options={ASSISTS.map((value) => ({ value, label: t(value), note: t(`${value}Note`) }))}
      />
      <Setting
        name="movement"
        label={t('movement')}
        options={[
          { value: 'exact', label: t('exact'), note: t('exactNote') },
          { value: 'up-to', label: t('upTo'), note: t('upToNote') },
        ]}
      />
      <Setting
        name="answers"
        label={t('answers')}
        options={ANSWERS.map((value) => ({ value, label: t(value), note: t(`${value}Note`) }))}
      />
      <LiveSettings />
    </>
  );
}

/** The settings that can still be changed in play. */
export function LiveSettings(): ReactNode {
  const t = useText(LOBBY);
  const { settings, seats } = useRoom().view.room;
  const seconds = Number(settings.botSeconds);
  const paces: { value: number; label: string }[] = PACES.map(([value, pace]) => ({
    value,
    label: t(pace),
  }));
  if (!paces.some(({ value }) => value === seconds))
    paces.push({ value: seconds, label: t('seconds', { seconds }) });
  return (
    <>
      <ClockSetting label={t('clock')} />
      {seats.some(({ bot, standIn }) => bot !== null || standIn) && (
        <Setting name="botSeconds" label={t('bots')} options={paces} />
      )}
    </>
  );
}
