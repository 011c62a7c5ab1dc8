import {
  useEffect,
  useId,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { Refusal } from './button';

/** Safari ends a composition before the Enter that confirmed it, which then has only this code. */
const COMPOSING_KEY_CODE = 229;

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'children'> {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** Keep it in local state, never in the view: an update must not move the caret. */
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Not called for the Enter that confirms an input method's word. */
  readonly onEnter?: () => void;
  readonly refusal?: string | null;
  /** Stands beside the field. */
  readonly button?: ReactNode;
  /** Stands beneath it. Like the button, it is kept above the keyboard. */
  readonly children?: ReactNode;
}

export function TextField({
  label,
  hideLabel,
  value,
  onChange,
  onEnter,
  refusal,
  button,
  children,
  className = '',
  ...rest
}: TextFieldProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const stayInSight = (): void => {
      if (document.activeElement?.id === id) field.current?.scrollIntoView({ block: 'nearest' });
    };
    window.visualViewport?.addEventListener('resize', stayInSight);
    return () => window.visualViewport?.removeEventListener('resize', stayInSight);
  }, [id]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (event.keyCode !== COMPOSING_KEY_CODE && !event.repeat) onEnter?.();
  };

  return (
    <div className="field" ref={field}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : undefined}>
        {label}
      </label>
      <div className="field-line">
        <input
          id={id}
          className={`input ${className}`}
          type="text"
          dir="auto"
          autoComplete="off"
          value={value}
          aria-invalid={refusal ? true : undefined}
          aria-describedby={refusal ? `${id}-refusal` : undefined}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={onKeyDown}
          {...rest}
        />
        {button}
      </div>
      <Refusal id={`${id}-refusal`}>{refusal}</Refusal>
      {children}
    </div>
  );
}
