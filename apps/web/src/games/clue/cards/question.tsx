import type { ReactNode } from 'react';
import { sizeWithin } from './breadth';
import styles from './card.module.css';
import { useCardNames } from './names';

const USUAL_EMS = 45;

/** The theme's question, if it has one. */
export function Question(): ReactNode {
  const { question } = useCardNames();
  if (question === null) return null;
  return (
    <p className={styles.question}>
      <bdi translate="no" style={{ fontSize: sizeWithin(question, USUAL_EMS) }}>
        {question}
      </bdi>
    </p>
  );
}
