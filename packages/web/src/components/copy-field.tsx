import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/translate.js";

const COPIED_FOR_MS = 3000;

interface Props {
  readonly label: string;
  readonly text: string;
  readonly isSecret?: boolean;
}

export function CopyField({ label, text, isSecret = false }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "selected">();

  useEffect(() => setOutcome(undefined), [text]);
  useEffect(() => {
    if (outcome !== "copied") return;

    const timer = setTimeout(() => setOutcome(undefined), COPIED_FOR_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      // Plain http has no clipboard, except on localhost.
      input.current?.select();
      setOutcome("selected");
    }
  }

  return (
    <div class="copy-field" style={{ "--characters": text.length }}>
      <label class="field">
        {label}
        <input
          ref={input}
          class={isSecret ? "secret" : undefined}
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => outcome === "selected" && setOutcome(undefined)}
        />
      </label>
      <button type="button" class="button" onClick={copy}>
        {t("page.copy")}
      </button>
      <span class="hint" role="status">
        {outcome === "copied" && t("page.copied")}
        {outcome === "selected" && t("page.selected")}
      </span>
    </div>
  );
}
