import { CLASSIC, QUICK } from '@parlour/clue/rules';
import { LOBBY } from '@words/clue';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { ClockSetting, Setting, useRoom } from '../room';
import { HouseRules } from './house-rules';
import { useAssists, useWays } from './options';
import { SeatHelp } from './seat-help';
import { ThemeSetting } from './theme/setting';

const PACES = [
  [0, 'instant'],
  [0.5, 'quick'],
  [1.5, 'steady'],
  [3, 'slow'],
] as const;

export function Settings(): ReactNode {
  const t = useText(LOBBY);
  const { movement, showing } = useRoom().view.room.settings;
  const quick = movement === QUICK.movement;
  const ways = useWays(quick && showing !== QUICK.showing).map((way) => ({
    ...way,
    value: way.value === quick ? movement : (way.value ? QUICK : CLASSIC).movement,
  }));
  return (
    <>
      <Setting
        name="movement"
        label={t('way')}
        options={ways}
        spelledOut
        along={(next) => (next === QUICK.movement ? QUICK : CLASSIC)}
      />
      <ThemeSetting />
      <Setting name="assist" label={t('assist')} options={useAssists()} />
      <SeatHelp />
      <HouseRules />
      <LiveSettings />
    </>
  );
}

/** The settings that can still be changed in play. */
export function LiveSettings(): ReactNode {
  const t = useText(LOBBY);
  const { settings, seats } = useRoom().view.room;
  const seconds = settings.botSeconds;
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
