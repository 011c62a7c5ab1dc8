import type { GameShape } from '@parlour/engine';
import { useState, type ReactNode } from 'react';
import { Button, Confirm, type ButtonProps, type Question } from '@/kit';
import { useAction, type Action, type AnyGame } from './room';

interface ActionButtonProps<Shape extends GameShape> extends Omit<
  ButtonProps,
  'onClick' | 'pending' | 'refusal'
> {
  /** Null while it is not complete, which `why` should say. */
  readonly action: NoInfer<Action<Shape>> | null;
  readonly onDone?: () => void;
}

/** Sends one action, is pending until it is answered, and shows a refusal beneath itself. */
export function ActionButton<Shape extends GameShape = AnyGame>({
  action,
  onDone,
  ...rest
}: ActionButtonProps<Shape>): ReactNode {
  const { send, pending, refusal } = useAction<Shape>();
  return (
    <Button
      {...rest}
      pending={pending}
      refusal={refusal}
      onClick={() => action && void send(action).then((done) => done && onDone?.())}
    />
  );
}

/** Asks, sends the action, and closes once it is accepted. */
export function ConfirmAction<Shape extends GameShape = AnyGame>({
  action,
  ...question
}: Question & { readonly action: NoInfer<Action<Shape>> }): ReactNode {
  const { send, pending, refusal } = useAction<Shape>();
  return (
    <Confirm
      {...question}
      pending={pending}
      refusal={refusal}
      onConfirm={() => void send(action).then((done) => done && question.onClose())}
    />
  );
}

/** The words of a confirmation. */
export interface Asking extends Pick<Question, 'title' | 'confirm' | 'danger'> {
  readonly body: string;
}

/** An `ActionButton` that first asks its question, if it has one. */
export function AskingButton<Shape extends GameShape = AnyGame>({
  action,
  question,
  ...button
}: Omit<ActionButtonProps<Shape>, 'action' | 'onDone'> & {
  readonly action: NoInfer<Action<Shape>>;
  readonly question: Asking | null;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  if (!question) return <ActionButton<Shape> {...button} action={action} />;
  const { body, ...words } = question;
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmAction<Shape> {...words} action={action} onClose={() => setAsking(false)}>
          <p>{body}</p>
        </ConfirmAction>
      )}
    </>
  );
}
