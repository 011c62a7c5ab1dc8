import type { Claim, Explanation, Fact, Holder, Position, Step } from '@parlour/clue/deduction';
import { ENVELOPE, type Card, type LogEntry, type Trio } from '@parlour/clue/rules';
import { useList, useText } from '@/i18n';
import { useCardNames } from '../cards/names';
import { ASSIST } from './messages';

/** Whose knowledge is being told, and how. */
export interface Voice {
  readonly viewer: string | null;
  /** Whether the viewer is the reader, and so "you". */
  readonly addressed: boolean;
  readonly nameOf: (seat: string) => string;
  readonly log: readonly LogEntry[];
}

export interface Sentence {
  readonly text: string;
  /** It follows from the sentences before it, rather than having been seen. */
  readonly inferred: boolean;
  /** The suggestion that it tells of, numbered as in the log. */
  readonly suggestion: number | null;
}

export interface Wording {
  subject(holder: Holder): { who: string; name: string };
  claim(claim: Claim): string;
  proof(explanation: Explanation): Sentence[];
}

type Line = Fact | Step;
/** Lines that make one sentence. */
type Run = [Line, ...Line[]];

export function useWording(players: Position['players'], voice: Voice): Wording {
  const t = useText(ASSIST);
  const names = useCardNames();
  const [and, or] = [useList(), useList('disjunction')];
  const all = (cards: readonly Card[]): string => and(cards.map(names.the));
  const any = (cards: readonly Card[]): string => or(cards.map(names.the));

  function subject(holder: Holder): { who: string; name: string } {
    if (holder === ENVELOPE) return { who: 'envelope', name: '' };
    const who = voice.addressed && holder === voice.viewer ? 'you' : 'other';
    return { who, name: voice.nameOf(holder) };
  }

  function recipient(holder: Holder): { to: string; asker: string } {
    const { who, name } = subject(holder);
    return { to: who, asker: name };
  }

  function textOf(run: Run): string {
    const [line] = run;
    const cards = run.flatMap((each) => ('card' in each ? each.card : []));
    const viewer = voice.viewer ?? '';
    switch (line.type) {
      case 'has':
        return line.holder === ENVELOPE
          ? t('sawInEnvelope', { ...subject(viewer), cards: all(cards) })
          : t('holds', { ...subject(line.holder), cards: all(cards) });
      case 'lacks':
        return t('lacks', { ...subject(line.holder), cards: any(cards) });
      case 'shown':
        return t('shown', { ...subject(line.holder), ...recipient(viewer), cards: all(cards) });
      case 'passed': {
        const name = and(
          run.flatMap((each) => ('holder' in each ? voice.nameOf(each.holder) : [])),
        );
        return t('passed', {
          ...subject(line.holder),
          name,
          count: run.length,
          cards: all(line.cards),
        });
      }
      case 'showed':
        return t('showed', {
          ...subject(line.holder),
          ...recipient(line.by),
          cards: all(line.cards),
        });
      case 'accused-wrongly':
        return t('accused', { ...subject(line.by), cards: names.trio(line.cards as Trio) });
      case 'step': {
        const size = players.find(({ id }) => id === line.holder)?.cards ?? 3;
        const listed = (line.holds ? all : any)(line.cards);
        return t(`rule.${line.rule}`, { ...subject(line.holder), size, cards: listed });
      }
    }
  }

  function together(one: Line, other: Line): boolean {
    if (one.type === 'passed' && other.type === 'passed') {
      return one.entry === other.entry && ![one.holder, other.holder].includes(voice.viewer ?? '');
    }
    const direct = one.type === 'has' || one.type === 'lacks';
    return direct && other.type === one.type && other.holder === one.holder;
  }

  function suggestionOf(line: Line): number | null {
    if (!('entry' in line) || line.type === 'accused-wrongly') return null;
    return voice.log.slice(0, line.entry + 1).filter(({ type }) => type === 'suggestion').length;
  }

  return {
    subject,
    claim: ({ holder, card, holds }) =>
      t(holds ? 'holds' : 'lacks', { ...subject(holder), cards: names.the(card) }),
    proof({ lines }) {
      const runs: Run[] = [];
      for (const line of lines) {
        // A fact may move up to join its like: it only has to come before the steps that use it.
        const run = runs.find(([first]) => together(first, line));
        if (run) run.push(line);
        else runs.push([line]);
      }
      return runs.map((run) => ({
        text: textOf(run),
        inferred: run[0].type === 'step',
        suggestion: suggestionOf(run[0]),
      }));
    },
  };
}
