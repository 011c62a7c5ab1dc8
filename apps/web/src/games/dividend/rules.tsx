import { CHANNEL_IDS, CHANNELS, mostWords, type Mode } from '@parlour/dividend/table';
import { CHANNEL_WORDS, RULES } from '@words/dividend';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useSettings } from './room';

interface RulesProps {
  /** Without it, the room's way to play, or Classic outside a room. */
  readonly mode?: Mode;
  /** The parts that only a screen has give way to how it is done by hand. */
  readonly paper?: boolean;
  readonly className?: string;
}

export function Rules({ mode: asked, paper = false, className = '' }: RulesProps): ReactNode {
  const t = useText(RULES);
  const channels = useText(CHANNEL_WORDS);
  const settings = useSettings();
  const mode = asked ?? settings?.mode ?? 'classic';
  const futures = mode === 'futures';
  return (
    <div className={`prose ${className}`}>
      <p>{t('idea')}</p>
      <p>{t(futures ? 'futures.session' : 'session')}</p>
      <h3>{t('writing')}</h3>
      <p>{t(futures ? 'futures.draw' : paper ? 'drawOnPaper' : 'draw')}</p>
      <ul>
        {CHANNEL_IDS.map((channel) => (
          <li key={channel}>
            <b>
              {channels(`name.${channel}`)}, {channels('coins', { coins: CHANNELS[channel].price })}
            </b>
            . {channels('mostWords', { most: mostWords(channel, mode) })}.{' '}
            {channels(`rule.${channel}`)}
          </li>
        ))}
      </ul>
      {futures && <p>{t('futures.closing')}</p>}
      <p>{t('never')}</p>
      <h3>{t('buying')}</h3>
      <p>{t('buy')}</p>
      <p>{t(paper ? 'clockOnPaper' : 'clock')}</p>
      {futures && <p>{t('futures.hunch')}</p>}
      <h3>{t('breaking')}</h3>
      <p>{t(futures ? 'futures.broken' : 'broken')}</p>
      <h3>{t('scoring')}</h3>
      <p>{t('score')}</p>
      <p>{t(futures ? 'futures.example' : 'example')}</p>
      {!paper && (
        <>
          <h3>{t('otherWay')}</h3>
          <p>{t(futures ? 'classicInShort' : 'futuresInShort')}</p>
        </>
      )}
    </div>
  );
}
