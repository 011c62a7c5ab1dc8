import { coinsPerPlayer, LANGUAGES, MODES, PACKS, type Language } from '@parlour/dividend/table';
import { LOBBY } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { useClockOptions } from '@/table/settings';
import { ClockSetting, Setting, useRoom } from '../room';
import { usePack } from '../shelf';
import { changeOfMode } from './offer';
import { KeptBoardsOffer, OwnBoards } from './own-boards';

const USUAL_WRITING_SECONDS = [60, 120, 180];

const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  it: 'Italiano',
  pt: 'Português',
};

export function Settings(): ReactNode {
  const t = useText(LOBBY);
  const { view, token } = useRoom();
  const { supplies, settings } = view.room;
  const [uploading, setUploading] = useState(false);
  const writingTimes = useClockOptions(USUAL_WRITING_SECONDS, settings.writingSeconds);
  return (
    <>
      <Setting
        name="mode"
        label={t('mode')}
        spelledOut
        along={(mode) => changeOfMode(settings, mode)}
        options={MODES.map((value) => ({
          value,
          label: t(`modes.${value}.name`),
          note: t(`modes.${value}.note`),
        }))}
      />
      {settings.boards !== 'custom' && (
        <Setting
          name="pack"
          label={t('pack')}
          options={PACKS.map((value) => ({
            value,
            label: t(`packs.${value}.name`),
            note: t(`packs.${value}.note`),
          }))}
        />
      )}
      <Setting
        name="language"
        label={t('language')}
        options={LANGUAGES.map((value) => ({
          value,
          label: LANGUAGE_NAMES[value],
          note: value === 'en' ? undefined : t('translated'),
        }))}
      />
      <Setting
        name="tough"
        label={t('purse')}
        options={[false, true].map((tough) => ({
          value: tough,
          label: t(tough ? 'tough' : 'standard'),
          note: t('each', { coins: coinsPerPlayer(tough), mode: settings.mode }),
        }))}
      />
      {settings.mode === 'futures' && (
        <Setting name="writingSeconds" label={t('writingClock')} options={writingTimes} />
      )}
      <ClockSetting label={t('clock')} />
      {(supplies > 0 || settings.boards !== 'built-in') && <BoardSources />}
      {view.me?.host && token && (
        <>
          <KeptBoardsOffer token={token} />
          <Button onClick={() => setUploading(true)}>{t(supplies > 0 ? 'replace' : 'add')}</Button>
          {uploading && <OwnBoards token={token} onClose={() => setUploading(false)} />}
        </>
      )}
    </>
  );
}

function BoardSources(): ReactNode {
  const t = useText(LOBBY);
  const { supplies, settings } = useRoom().view.room;
  const builtIn = usePack(settings.pack, settings.language)?.length;
  const sources = [
    ['built-in', builtIn],
    ['custom', supplies],
    ['both', builtIn && builtIn + supplies],
  ] as const;
  return (
    <Setting
      name="boards"
      label={t('boards')}
      options={sources.map(([value, boards]) => ({
        value,
        label: t(value),
        note: boards === undefined ? undefined : t('count', { boards }),
      }))}
    />
  );
}
