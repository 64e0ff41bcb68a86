import { ConfirmDialog } from "@ladders/web/components/confirm-button.tsx";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { useAction } from "@ladders/web/server/calls.ts";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { asMember, type Work } from "../calls.js";

/** Something that a member of staff is about to do. */
export interface Action {
  /** With one, they are asked first. */
  readonly question?: string;
  readonly consequence?: ComponentChildren;
  /** It may give a sentence on what it has done. */
  readonly run: Work<string | undefined>;
}

export interface FormFields {
  /** Without the spaces around it. */
  text(name: string): string;
  file(name: string): File;
}

interface Props {
  /** On the button, and on the one that confirms. */
  readonly label: string;
  readonly look?: "button" | "button gold" | "button red" | "text-button";
  /** Reads and checks the fields. It changes nothing. */
  prepare(fields: FormFields): Action | Promise<Action>;
  onDone?(): void;
  /** Whether the fields are emptied afterwards, so that a second click can't do the same again. */
  readonly clears?: boolean;
  readonly children?: ComponentChildren;
}

/** Fields, if there are any, and the button that acts on them. It shows what came of that. */
export function ActionForm({ label, look = "button", prepare, onDone, clears = false, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const { isBusy, error, run, submit } = useAction();
  const [asked, setAsked] = useState<Action>();
  const [outcome, setOutcome] = useState<string>();

  async function begin(): Promise<void> {
    setOutcome(undefined);
    const action = await asMember(async () => prepare(fieldsOf(form.current as HTMLFormElement)));

    if (action.question) setAsked(action);
    else await finish(action);
  }

  async function finish(action: Action): Promise<void> {
    setOutcome(await asMember(action.run));
    if (clears) form.current?.reset();
    onDone?.();
  }

  return (
    <form ref={form} class="action" onSubmit={submit(begin)}>
      {children}
      <button type="submit" class={look} aria-busy={isBusy}>
        {label}
      </button>
      <ErrorMessage error={error} />
      <p class="outcome" role="status">
        {outcome}
      </p>
      {asked?.question && (
        <ConfirmDialog
          question={asked.question}
          confirmLabel={label}
          onConfirm={() => run(() => finish(asked))}
          onClose={() => setAsked(undefined)}
        >
          <p>{asked.consequence}</p>
        </ConfirmDialog>
      )}
    </form>
  );
}

function fieldsOf(form: HTMLFormElement): FormFields {
  const data = new FormData(form);
  return { text: (name) => String(data.get(name) ?? "").trim(), file: (name) => data.get(name) as File };
}

/** A field for an id, which leads to that id's screen. */
export function lookUp(open: (id: string) => void): Props["prepare"] {
  return ({ text }) => ({ run: async () => void open(text("id")) });
}
