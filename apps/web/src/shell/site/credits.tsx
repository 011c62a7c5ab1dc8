import { SITE } from '@words/shell';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { Page } from './page';

export function Credits(): ReactNode {
  const t = useText(SITE);
  return (
    <Page title={t('credits.title')}>
      <div className="column">
        <div className="paper framed prose">
          <h2>Parlour</h2>
          <p>{t('credits.parlour')}</p>
          <p>{t('credits.clue')}</p>
          <h2>{t('credits.art')}</h2>
          <p>
            {t.rich('credits.icons', {
              link: (text) => <a href="https://game-icons.net/">{text}</a>,
              licence: (text) => <a href="https://creativecommons.org/licenses/by/3.0/">{text}</a>,
            })}
          </p>
          <h2>{t('credits.type')}</h2>
          <p>{t('credits.fonts')}</p>
          <h2>{t('credits.words')}</h2>
          <p>{t('credits.rhymes')}</p>
          <p>{t('credits.stemmers')}</p>
          <p>{t('credits.translated')}</p>
        </div>
      </div>
    </Page>
  );
}
