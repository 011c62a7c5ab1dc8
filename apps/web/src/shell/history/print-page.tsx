import type { View } from '@parlour/protocol';
import { HISTORY } from '@words/history';
import { useState, type ReactNode } from 'react';
import { Button, Choice, Glyph } from '@/kit';
import { useText } from '@/kit/language';
import { useBoxes } from '@/shell/games/boxes';
import { useScreens } from '@/shell/games/use-screens';
import { roomPage } from '@/shell/site/address';
import { NoEntry } from '@/shell/site/dead-end';
import { Page } from '@/shell/site/page';
import { Failed, Safety } from '@/shell/site/safety';
import { Loading } from '@/shell/site/splash';
import { api, useAnswer } from '@/table/api';
import styles from './history.module.css';

const askForView = (code: string): Promise<View> => api.view(code);

export const PrintPage = roomPage(function PrintKit({ code }): ReactNode {
  const t = useText(HISTORY);
  const options = useBoxes().map(({ id, title }) => ({ value: id, label: title }));
  const { value: view, error } = useAnswer(code, askForView);
  const [chosen, choose] = useState<string | null>(null);
  const game = chosen ?? view?.room.game ?? null;
  const { screens, failed } = useScreens(game);
  const settings = view?.room.game === game ? view.room.settings : null;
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
        {screens ? (
          screens.PrintKit && <screens.PrintKit code={code} settings={settings} />
        ) : (
          <Loading />
        )}
      </Safety>
    </Page>
  );
});
