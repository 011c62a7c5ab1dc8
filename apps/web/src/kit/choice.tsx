import { useId, useState, type ReactNode } from 'react';
import { useRefusalText, useText } from '@/i18n';
import { useCan, useRoom } from '@/room/context';
import { Refusal } from './button';
import { KIT } from './messages';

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
  readonly pending?: boolean;
  readonly refusal?: string | null;
}

/** One of a few, as radio buttons. */
export function Choice<Value>({
  label,
  options,
  value,
  onChange,
  pending,
  refusal,
}: ChoiceProps<Value>): ReactNode {
  const group = useId();
  const note = options.find((option) => option.value === value)?.note;
  return (
    <fieldset className="choice" aria-busy={pending || undefined}>
      <legend>{label}</legend>
      <div className="choice-options">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {note && <p className="why">{note}</p>}
      <Refusal>{refusal}</Refusal>
    </fieldset>
  );
}

interface SettingProps {
  /** Its key in `room.settings`. */
  readonly name: string;
  readonly label: string;
  readonly options: readonly Option<unknown>[];
}

/** One of the room's settings: a choice for the host, and plain words for everyone else. */
export function Setting({ name, label, options }: SettingProps): ReactNode {
  const { view, act } = useRoom();
  const can = useCan();
  const explain = useRefusalText();
  const [wanted, setWanted] = useState<{ value: unknown } | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const value = view.room.settings[name];

  if (!can('configure')) {
    const chosen = options.find((option) => option.value === value);
    return (
      <p>
        <strong>{label}:</strong> {chosen?.label ?? String(value)}
        {chosen?.note && <span className="muted"> · {chosen.note}</span>}
      </p>
    );
  }

  const choose = async (next: unknown): Promise<void> => {
    const wish = { value: next };
    setWanted(wish);
    const ack = await act({ type: 'configure', settings: { [name]: next } });
    setWanted((latest) => (latest === wish ? null : latest));
    setRefusal(ack.ok ? null : explain(ack));
  };
  return (
    <Choice
      label={label}
      options={options}
      value={wanted ? wanted.value : value}
      pending={wanted !== null}
      refusal={refusal}
      onChange={(next) => void choose(next)}
    />
  );
}

const USUAL_SECONDS = [15, 30, 60, 120];

/** The `seconds` setting, which every game has. */
export function ClockSetting({ label }: { readonly label?: string }): ReactNode {
  const t = useText(KIT);
  const { seconds } = useRoom().view.room.settings;
  const lengths = new Set(
    typeof seconds === 'number' ? [...USUAL_SECONDS, seconds] : USUAL_SECONDS,
  );
  const options = [...lengths]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: t('seconds', { seconds: value }) }));
  return (
    <Setting
      name="seconds"
      label={label ?? t('clock')}
      options={[...options, { value: null, label: t('untimed') }]}
    />
  );
}
