export interface Option<Value> {
  readonly value: Value;
  readonly name: string;
}

interface OptionsProps<Value, Each> {
  readonly label: string;
  readonly options: readonly Each[];
  readonly chosen: Value;
  onChoose(value: Value): void;
}

export interface Card<Value> extends Option<Value> {
  readonly hint: string;
}

/** Radio buttons, each on a card with a few words about it. */
export function Cards<Value>({ label, options, chosen, onChoose }: OptionsProps<Value, Card<Value>>) {
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      {options.map(({ value, name, hint }) => (
        <label key={name} class="choice">
          <input type="radio" name={label} checked={value === chosen} onChange={() => onChoose(value)} />
          <strong>{name}</strong>
          <span class="hint">{hint}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Select<Value>({ label, options, chosen, onChoose }: OptionsProps<Value, Option<Value>>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(({ value }) => value === chosen)}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex]?.value as Value)}
      >
        {options.map(({ name }, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly label: string;
  readonly isOn: boolean;
  onToggle(isOn: boolean): void;
}

export function Check({ label, isOn, onToggle }: CheckProps) {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={() => onToggle(!isOn)} />
      {label}
    </label>
  );
}
