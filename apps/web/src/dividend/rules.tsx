import { CHANNEL_IDS, CHANNELS } from '@parlour/dividend/table';
import type { ReactNode } from 'react';
import { useText } from '@/i18n';
import { CHANNEL_WORDS } from './words/channels';
import { RULES } from './words/rules';

/** On `paper`, the parts that only a screen has give way to how it is done by hand. */
export function Rules({ paper = false }: { readonly paper?: boolean }): ReactNode {
  const t = useText(RULES);
  const channels = useText(CHANNEL_WORDS);
  return (
    <div className="prose">
      <p>{t('idea')}</p>
      <p>{t('session')}</p>
      <h3>{t('writing')}</h3>
      <p>{t(paper ? 'drawOnPaper' : 'draw')}</p>
      <ul>
        {CHANNEL_IDS.map((channel) => (
          <li key={channel}>
            <b>
              {channels(`name.${channel}`)}, {channels('coins', { coins: CHANNELS[channel].price })}
            </b>
            . {channels('mostWords', { most: CHANNELS[channel].mostWords })}.{' '}
            {channels(`rule.${channel}`)}
          </li>
        ))}
      </ul>
      <p>{t('never')}</p>
      <h3>{t('buying')}</h3>
      <p>{t('buy')}</p>
      <p>{t(paper ? 'clockOnPaper' : 'clock')}</p>
      <h3>{t('breaking')}</h3>
      <p>{t('broken')}</p>
      <h3>{t('scoring')}</h3>
      <p>{t('score')}</p>
      <p>{t('example')}</p>
    </div>
  );
}
