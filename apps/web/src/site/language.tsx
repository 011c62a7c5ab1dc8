import type { ReactNode } from 'react';
import { keep } from '@/device/storage';
import { useLocale, useText } from '@/i18n';
import { LOCALE } from '@/i18n/locale';
import { Choice } from '@/kit';
import { SITE } from './messages';

export function Language(): ReactNode {
  const t = useText(SITE);
  const options = [
    { value: 'en', label: 'English' },
    { value: 'es', label: 'Español', note: t('translated') },
  ];
  return (
    <Choice
      label={t('language')}
      options={options}
      value={useLocale()}
      onChange={(locale) => keep(LOCALE, locale)}
    />
  );
}
