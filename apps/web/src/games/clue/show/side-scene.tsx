import { leftOf } from '@parlour/clue/rules';
import { SHOW } from '@words/clue-show';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { Face } from '@/table/face';
import { Curtain } from '@/table/show/curtain';
import { useStage } from '@/table/show/stage';
import { ScaledName } from '../cards/card-name';
import { Question } from '../cards/question';
import { useGame } from '../game';
import { latestDeed } from '../play/log';
import { useRoom } from '../room';
import { Envelope, Laid, Speaker } from './props';
import styles from './scenes.module.css';
import { answersTo, type Scene, type SuggestionScene } from './script';

/** The width of the row of faces. */
const FACES_EMS = 25;

/** The deal or a suggestion, beside the board. A screen reader is told of each by the status. */
export function SideScene(): ReactNode {
  const { table } = useGame();
  const { scene, staged } = useStage<Scene>();
  if (scene?.name === 'deal') return <Deal scene={scene} />;
  if (scene?.name === 'suggestion') return <Suggestion key={scene.entry.by} {...scene} />;

  const entry = latestDeed(table.log);
  if (!staged || table.asking === null || entry?.type !== 'suggestion') return null;
  return <Suggestion key={entry.by} entry={entry} answers={answersTo(entry, table)} />;
}

function Deal({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useText(SHOW);
  return (
    <Curtain scene={scene} className={styles.side}>
      <div className={styles.dealt}>
        <Envelope is="filling" />
      </div>
      <p className={styles.headline}>{t('dealt')}</p>
      <Question />
    </Curtain>
  );
}

function Suggestion({
  entry,
  answers,
  leaving,
}: Pick<SuggestionScene, 'entry' | 'answers' | 'leaving'>): ReactNode {
  const t = useText(SHOW);
  const nameOf = useNameOf();
  const { names } = useRoom().view.room;
  const others = leftOf(useGame().table.players, entry.by);
  const nobody = answers.filter(({ said }) => said === 'passed').length === others.length;
  return (
    <Curtain scene={{ name: 'suggestion', leaving }} className={styles.side}>
      <div className={styles.headline}>
        {nobody ? (
          <p className={styles.nobody}>{t('nobody')}</p>
        ) : (
          <Speaker seat={entry.by} says={t('suggests', { name: nameOf(entry.by) })} />
        )}
      </div>
      <Laid cards={entry.cards} />
      <div className={styles.faces}>
        {others.map(({ seat }) => {
          const said = answers.find((answer) => answer.seat === seat)?.said;
          return (
            <div key={seat} data-said={said}>
              <span className={styles.face}>
                <Face seat={seat} size="4.2rem" />
                {said === 'showed' && <i />}
              </span>
              <ScaledName text={names[seat] ?? '?'} ems={FACES_EMS / others.length} least={0.65} />
              <p key={said}>{said && t(`answer.${said}`)}</p>
            </div>
          );
        })}
      </div>
    </Curtain>
  );
}
