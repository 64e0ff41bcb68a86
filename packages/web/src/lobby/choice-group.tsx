export interface Choice<Value> {
  readonly value: Value;
  readonly name: string;
  readonly hint: string;
}

interface Props<Value> {
  readonly legend: string;
  readonly choices: readonly Choice<Value>[];
  readonly chosen: Value;
  onChoose(value: Value): void;
}

export function ChoiceGroup<Value>({ legend, choices, chosen, onChoose }: Props<Value>) {
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {choices.map(({ value, name, hint }) => (
        <label key={name} class="choice">
          <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
          <strong>{name}</strong>
          <span class="hint">{hint}</span>
        </label>
      ))}
    </fieldset>
  );
}
