import type { View } from '@parlour/protocol';
import { useState, type ReactNode } from 'react';
import { useBoxes } from '@/games/boxes';
import { useScreens } from '@/games/use-screens';
import { useText } from '@/i18n';
import { Button, Choice, Glyph } from '@/kit';
import { roomPage } from '@/room/address';
import { api, useAnswer } from '@/room/api';
import { NoEntry } from '@/site/dead-end';
import { Page } from '@/site/page';
import { Failed, Safety } from '@/site/safety';
import { Loading } from '@/site/splash';
import styles from './history.module.css';
import { HISTORY } from './messages';

const askForView = (code: string): Promise<View> => api.view(code);

export const PrintPage = roomPage(function PrintKit({ code }): ReactNode {
  const t = useText(HISTORY);
  const options = useBoxes().map(({ id, title }) => ({ value: id, label: title }));
  const { value: view, error } = useAnswer(code, askForView);
  const [chosen, choose] = useState<string | null>(null);
  const game = chosen ?? view?.room.game ?? null;
  const { screens, failed } = useScreens(game);
  if (error) return <NoEntry error={error} />;

  return (
    <Page title={t('printTitle')}>
      <div className={`stack no-print ${styles.printing}`}>
        <Choice label={t('printFor')} options={options} value={game} onChange={choose} />
        <Button tone="primary" pending={!screens} onClick={() => window.print()}>
          <Glyph name="print" />
          {t('print')}
        </Button>
      </div>
      {failed && <Failed />}
      <Safety key={game}>
        {screens ? screens.PrintKit && <screens.PrintKit code={code} /> : <Loading />}
      </Safety>
    </Page>
  );
});
