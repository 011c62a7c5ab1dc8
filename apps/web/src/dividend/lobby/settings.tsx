import { BUILT_IN_BOARDS, coinsPerPlayer } from '@parlour/dividend/table';
import { useState, type ReactNode } from 'react';
import { useText } from '@/i18n';
import { Button, ClockSetting, Setting } from '@/kit';
import { useRoom } from '@/room/context';
import { OwnBoards } from './own-boards';
import { LOBBY } from './words';

export function Settings(): ReactNode {
  const t = useText(LOBBY);
  const { view, token } = useRoom();
  const { supplies, settings } = view.room;
  const [uploading, setUploading] = useState(false);
  const sources = [
    ['built-in', BUILT_IN_BOARDS.length],
    ['custom', supplies],
    ['both', BUILT_IN_BOARDS.length + supplies],
  ] as const;

  return (
    <>
      <Setting
        name="tough"
        label={t('purse')}
        options={[false, true].map((tough) => ({
          value: tough,
          label: t(tough ? 'tough' : 'standard'),
          note: t('each', { coins: coinsPerPlayer(tough) }),
        }))}
      />
      <ClockSetting label={t('clock')} />
      {(supplies > 0 || settings.boards !== 'built-in') && (
        <Setting
          name="boards"
          label={t('boards')}
          options={sources.map(([value, boards]) => ({
            value,
            label: t(value),
            note: t('count', { boards }),
          }))}
        />
      )}
      {view.me?.host && token && (
        <>
          <Button onClick={() => setUploading(true)}>{t(supplies > 0 ? 'replace' : 'add')}</Button>
          {uploading && <OwnBoards token={token} onClose={() => setUploading(false)} />}
        </>
      )}
    </>
  );
}
