import type { ThimbleShape } from '@parlour/thimble';
import { PLAY, REFUSALS } from '@words/thimble';
import type { ReactNode } from 'react';
import { FaceDown } from '@/kit';
import { isolate, useList, useText } from '@/kit/language';
import { TopLine, useAwaited, useNameOf } from '@/table';
import type { GameScreens, Summarised } from '@/table/screens';
import { typedFor } from '@/table/typed';

const { useRoom, useCan, ActionButton, Setting } = typedFor<ThimbleShape>();

function Hunt(): ReactNode {
  const t = useText(PLAY);
  const { table, me } = useRoom().view;
  const [awaited] = useAwaited();
  const list = useList();
  const nameOf = useNameOf();
  const yours = useCan()('lift');
  const { outcome, cups = [] } = table ?? {};
  let line = awaited ? t('lifting', { name: nameOf(awaited) }) : t('waiting');
  if (outcome?.winner) line = t('found', { name: nameOf(outcome.winner), cup: outcome.thimble });
  return (
    <div className="column">
      <TopLine text={line} yours={yours} cue={awaited} />
      {me?.peek && (
        <FaceDown show={t('showPeek')} hide={t('hidePeek')}>
          <p className="paper">{t('peek', { cup: me.peek })}</p>
        </FaceDown>
      )}
      {yours ? (
        cups.map((cup) => (
          <ActionButton key={cup} wide action={{ type: 'lift', cup }}>
            {t('cup', { cup })}
          </ActionButton>
        ))
      ) : (
        <p className="paper">{list(cups.map((cup) => t('cup', { cup })))}</p>
      )}
    </div>
  );
}

function Settings(): ReactNode {
  const t = useText(PLAY);
  const options = ([5, 8] as const).map((value) => ({ value, label: String(value) }));
  return <Setting name="cups" label={t('cups')} options={options} />;
}

function Rules(): ReactNode {
  return <p>{useText(PLAY)('rules')}</p>;
}

function Outcome({ game }: { readonly game: Summarised<ThimbleShape> }): ReactNode {
  const t = useText(PLAY);
  const name = game.winner && game.names[game.winner];
  return name && <p>{t('found', { name: isolate(name), cup: game.thimble })}</p>;
}

export const screens: GameScreens<ThimbleShape> = {
  Player: Hunt,
  Table: Hunt,
  Settings,
  Rules,
  HistoryLine: Outcome,
  Review: Outcome,
  refusals: REFUSALS,
};
