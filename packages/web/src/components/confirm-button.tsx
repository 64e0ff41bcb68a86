import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/translate.js";
import { TapGuard } from "./tap-guard.js";

interface Question {
  readonly question: string;
  /** On the button that goes through with it. */
  readonly confirmLabel: string;
  onConfirm(): void;
  /** What would be lost. */
  readonly children: ComponentChildren;
}

/** A button that asks first, for what can't be undone. */
export function ConfirmButton({
  label,
  class: className,
  ...question
}: Question & { label: string; class: string }) {
  const [isAsking, setAsking] = useState(false);

  return (
    <>
      <button type="button" class={className} onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && <ConfirmDialog {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

export function ConfirmDialog({
  question,
  confirmLabel,
  onConfirm,
  onClose,
  children,
}: Question & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function confirm(): void {
    close();
    onConfirm();
  }

  return (
    <dialog ref={dialog} class="card" aria-label={question} onClose={onClose}>
      <div class="stack">
        <h2>{question}</h2>
        {children}
        <div class="button-row">
          <button type="button" class="button" onClick={close}>
            {t("page.stay")}
          </button>
          <TapGuard>
            <button type="button" class="button red" onClick={confirm}>
              {confirmLabel}
            </button>
          </TapGuard>
        </div>
      </div>
    </dialog>
  );
}
