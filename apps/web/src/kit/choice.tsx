import { useId, type ReactNode } from 'react';
import { Refusal } from './button';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  /** What it means in plain words, shown while it is the one chosen. */
  readonly note?: string;
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Each option shows its note, so that they can be weighed before one is chosen. */
  readonly spelledOut?: boolean;
  readonly pending?: boolean;
  readonly refusal?: string | null;
}

/** One of a few, as radio buttons. */
export function Choice<Value>({
  label,
  options,
  value,
  onChange,
  spelledOut,
  pending,
  refusal,
}: ChoiceProps<Value>): ReactNode {
  const group = useId();
  const note = !spelledOut && options.find((option) => option.value === value)?.note;
  return (
    <fieldset className="choice" aria-busy={pending || undefined}>
      <legend>{label}</legend>
      <div className="choice-options" data-spelled-out={spelledOut || undefined}>
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
            {spelledOut && <small> {option.note}</small>}
          </label>
        ))}
      </div>
      {note && <p className="why">{note}</p>}
      <Refusal>{refusal}</Refusal>
    </fieldset>
  );
}
