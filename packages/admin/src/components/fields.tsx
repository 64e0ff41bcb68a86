import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";

interface FieldProps
  extends Pick<
    ComponentProps<"input">,
    | "name"
    | "value"
    | "defaultValue"
    | "placeholder"
    | "required"
    | "readOnly"
    | "inputMode"
    | "maxLength"
    | "accept"
  > {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly type?: "text" | "date" | "datetime-local" | "file";
  readonly suggestions?: readonly string[];
  onText?(text: string): void;
}

/** With `value` and `onText` its owner keeps the text. With `name`, its form does. */
export function Field({ label, hint, type = "text", suggestions, onText, ...input }: FieldProps) {
  const id = useId();
  const attributes = { ...input, type, list: suggestions && `${id}-list` } as ComponentProps<"input">;

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...attributes}
        id={id}
        autocomplete="off"
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) => onText?.(event.currentTarget.value)}
      />
      {hint && (
        <span class="hint" id={`${id}-hint`}>
          {hint}
        </span>
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </div>
  );
}

interface MenuProps<Value> {
  readonly label: string;
  /** Each is a value and its name. */
  readonly options: readonly (readonly [Value, string])[];
  readonly name?: string;
  readonly value?: Value;
  readonly disabled?: boolean;
  onChoose?(value: Value): void;
}

export function Menu<Value extends string>({ label, options, onChoose, ...select }: MenuProps<Value>) {
  const id = useId();

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select {...select} id={id} onChange={(event) => onChoose?.(event.currentTarget.value as Value)}>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A checkbox that its form reads. */
export function Tick({ label, name }: { label: string; name: string }) {
  return (
    <label class="check">
      <input type="checkbox" name={name} />
      {label}
    </label>
  );
}

/** A button that asks for a file. */
export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept?: string;
  onFile(file: File): void;
}) {
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    // So that the same file can be chosen again, once it has been corrected.
    input.value = "";
    if (file) onFile(file);
  }

  return (
    <label class="button file-button">
      {label}
      <input type="file" accept={accept} onChange={take} />
    </label>
  );
}

export const ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")];
