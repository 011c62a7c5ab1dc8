import type { Honour } from '@parlour/dividend/table';
import { HONOURS } from '@words/dividend-honours';
import type { ReactNode } from 'react';
import { Fitted } from '@/kit/fitted';
import { isolate, useList, useText } from '@/kit/language';
import type { Faces } from '@/table/face';
import { MOST_NAMED, Plaques, type Plaque } from '@/table/plaques';

/** More letters than two lines of a plaque hold. */
const LONG_MOMENT = 30;

interface HonoursProps {
  readonly honours: readonly Honour[];
  readonly nameOf: (seat: string) => string;
  readonly faces?: Faces;
  readonly large?: boolean;
}

export function Honours({ honours, nameOf, faces, large }: HonoursProps): ReactNode {
  const t = useText(HONOURS);
  const list = useList();

  const tell = (honour: Honour): [moment: string, story: string] => {
    const { row, seats } = honour;
    const names = list(seats.map(nameOf));
    const [target, decoder] = [isolate(row.target), nameOf(row.decoder)];
    switch (honour.type) {
      case 'cheapest': {
        const { matched } = honour;
        return [target, t('cheapest.story', { name: decoder, spent: row.spent, matched })];
      }
      case 'sold':
      case 'unsold': {
        const sold = row.purchases.length === 1 ? 'sold.alone' : 'sold.last';
        return [
          t('quoted', { text: isolate(row.clues[honour.channel]) }),
          honour.type === 'sold'
            ? t(sold, { writer: names, decoder, target })
            : t('unsold.story', { writer: names, target }),
        ];
      }
      case 'hunches': {
        const [{ right }, count] = [honour, seats.length];
        const who = count > MOST_NAMED ? t('hunches.many', { count }) : names;
        return [
          t('hunches.moment', { right }),
          count === 1
            ? t('hunches.one', { name: names, right, target })
            : t('hunches.shared', { names: who, target }),
        ];
      }
      case 'run':
        return [
          t('run.moment', { length: honour.length }),
          t('run.story', { first: target, last: isolate(honour.last.target) }),
        ];
      case 'herring':
        return [honour.guess, t('herring.story', { round: row.round, target })];
    }
  };

  const plaques = honours.map((honour): Plaque => {
    const [moment, story] = tell(honour);
    const title = t(`${honour.type}.title`);
    const long = moment.length > LONG_MOMENT;
    return { title, seats: honour.seats, moment: <Fitted>{moment}</Fitted>, long, story };
  });
  return <Plaques heading={t('heading')} plaques={plaques} faces={faces} large={large} />;
}
