import { countWords, warningsFor, whyBadClue } from '@parlour/dividend/check';
import { CHANNELS, type Channel, type HelperMe } from '@parlour/dividend/table';
import { cleanText } from '@parlour/engine';
import { useState, type ReactNode } from 'react';
import { isolate, useRefusalText, useText } from '@/i18n';
import { Button, Glyph, TextField } from '@/kit';
import { useAction } from '@/room/context';
import { Price } from './coins';
import styles from './desk.module.css';
import { useDraft } from './draft';
import { CHANNEL_WORDS } from './words/channels';
import { DESK } from './words/desk';

/** Far past a clue's limit, which the check explains. It only keeps a huge paste out. */
const LONGEST_TYPING = 1000;

interface OwnSlipProps {
  readonly channel: Channel;
  readonly helper: HelperMe;
}

export function OwnSlip({ channel, helper }: OwnSlipProps): ReactNode {
  const t = useText(DESK);
  const channels = useText(CHANNEL_WORDS);
  const explain = useRefusalText();
  const draft = useDraft(channel, helper.slips[channel].text);
  const { send, pending, refusal, clear } = useAction();
  const [tried, setTried] = useState(false);

  const name = channels(`name.${channel}`);
  const { price, mostWords } = CHANNELS[channel];
  const clue = cleanText(draft.text);
  const fault = whyBadClue(clue, channel, helper.target);
  const warnings = new Set(
    warningsFor(clue, channel, helper).map(({ kind, word }) =>
      t(`warning.${kind}`, { word: isolate(word) }),
    ),
  );
  const seal = (): void => {
    setTried(true);
    if (!fault) void send({ type: 'write', channel, text: clue });
  };

  return (
    <section className={`paper ${styles.own}`} aria-label={name}>
      <h2>
        {name} <Price coins={price} />
        <small>{t('wordCount', { words: countWords(clue), most: mostWords })}</small>
      </h2>
      <p className="why">{channels(`rule.${channel}`)}</p>
      <TextField
        label={t('yourClue', { channel: name })}
        hideLabel
        placeholder={channels(`gist.${channel}`)}
        autoCapitalize="none"
        enterKeyHint="done"
        maxLength={LONGEST_TYPING}
        value={draft.text}
        refusal={fault && (clue !== '' || tried) ? explain(fault) : refusal}
        onChange={(text) => {
          draft.type(text);
          clear();
        }}
        onBlur={draft.rest}
        onEnter={seal}
        button={
          <Button
            tone="primary"
            pending={pending}
            aria-label={t('sealIt', { channel: name })}
            onClick={seal}
          >
            {t('seal')}
          </Button>
        }
      >
        <p className={styles.verdict} data-doubt={warnings.size > 0 || undefined} role="status">
          {!fault && warnings.size > 0 && [...warnings, t('anyway')].join(' ')}
          {!fault && warnings.size === 0 && (
            <>
              <Glyph name="check" /> {t('fine')}
            </>
          )}
        </p>
      </TextField>
    </section>
  );
}
