import { CHANNEL_IDS, mostWords } from '@parlour/dividend/table';
import { CHANNEL_WORDS, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { OpenSlip, SlipList } from '../slip';

/** What everyone is writing, for those who watch: there is no board to show yet. */
export function ChannelRules({ large }: { readonly large?: boolean }): ReactNode {
  const channels = useText(CHANNEL_WORDS);
  return (
    <SlipList label={useText(PLAY)('clues')} large={large}>
      {CHANNEL_IDS.map((channel) => (
        <OpenSlip
          key={channel}
          channel={channel}
          clue={channels(`gist.${channel}`)}
          remark={channels('mostWords', { most: mostWords(channel, 'futures') })}
        />
      ))}
    </SlipList>
  );
}
