import {
  entriesCitedBy,
  episodeAt,
  lastSteps,
  type Line,
  type Shown,
} from '@parlour/clue/deduction';
import { ASSIST } from '@words/clue-reasons';
import { useState, type ReactNode } from 'react';
import { useText } from '@/kit/language';
import styles from './assist.module.css';
import { Quote } from './quote';
import { useWording, type Knowledge } from './sentences';

interface ArgumentProps {
  readonly knowledge: Knowledge;
  readonly lines: readonly Line[];
}

/** A long argument opens on its last steps, and can be unfolded bit by bit or all at once. */
export function Argument({ knowledge, lines }: ArgumentProps): ReactNode {
  const t = useText(ASSIST);
  const [whole, setWhole] = useState(false);
  const brief = lastSteps(lines, lines.length - 1);
  const shown = whole ? lines.map((line, at) => ({ at, line, folded: false })) : brief;
  return (
    <>
      <Steps key={String(whole)} knowledge={knowledge} lines={lines} shown={shown} />
      {brief.length < lines.length && (
        <button type="button" className={styles.link} onClick={() => setWhole(!whole)}>
          {whole ? t('brief') : t('whole', { count: lines.length })}
        </button>
      )}
    </>
  );
}

function Steps({ shown, ...argument }: ArgumentProps & { readonly shown: Shown[] }): ReactNode {
  return (
    <ol className={styles.lines}>
      {shown.map((step) => (
        <Step key={step.at} {...argument} {...step} />
      ))}
    </ol>
  );
}

function Step({ knowledge, lines, at, line, folded }: ArgumentProps & Shown): ReactNode {
  const t = useText(ASSIST);
  const wording = useWording(knowledge);
  const [unfolded, setUnfolded] = useState(false);
  const [quoted, setQuoted] = useState<number | null>(null);
  const text = folded ? wording.upshot(line) : wording.sentence(line);
  const cited = (folded || goesWithoutSaying(line, lines) ? [] : entriesCitedBy(line)).flatMap(
    (entry) => {
      const episode = episodeAt(knowledge.position, entry);
      return episode?.suggestion ? { entry, episode, number: episode.suggestion } : [];
    },
  );
  const quote = cited.find(({ entry }) => entry === quoted);

  return (
    <li
      data-inferred={line.type !== 'seen' || undefined}
      data-supposed={line.supposed || undefined}
    >
      <span className={styles.sentence}>{text}</span>{' '}
      {cited.map(({ entry, number }) => (
        <button
          key={entry}
          type="button"
          className={styles.tag}
          aria-label={t('suggestion', { number })}
          aria-expanded={entry === quoted}
          onClick={() => setQuoted(entry === quoted ? null : entry)}
        >
          <span>#{number}</span>
        </button>
      ))}
      {folded && (
        <button
          type="button"
          className={styles.tag}
          aria-label={t('whyLabel', { claim: text })}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          <span>{t('why')}</span>
        </button>
      )}
      {quote && <Quote knowledge={knowledge} entry={quote.entry} episode={quote.episode} />}
      {unfolded && (
        <Steps knowledge={knowledge} lines={lines} shown={lastSteps(lines.with(at, line), at)} />
      )}
    </li>
  );
}

/** A step need not say which answer it reads if the argument has only one from that player. */
function goesWithoutSaying(line: Line, lines: readonly Line[]): boolean {
  if (line.type !== 'step' && line.type !== 'clash') return false;
  const answers = lines
    .flatMap((each) => (each.type === 'seen' ? each.facts : []))
    .filter((fact) => fact.type === 'showed' && fact.holder === line.holder);
  return answers.length === 1;
}
