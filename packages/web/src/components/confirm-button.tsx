import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly class: string;
  /** On the button that goes through with it. */
  readonly confirmLabel: string;
  onConfirm(): void;
  /** What would be lost. */
  readonly children: ComponentChildren;
}

/** A button that asks first, for what can't be undone. */
export function ConfirmButton({ label, class: className, confirmLabel, onConfirm, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();

  function confirm(): void {
    close();
    onConfirm();
  }

  return (
    <>
      <button type="button" class={className} onClick={() => dialog.current?.showModal()}>
        {label}
      </button>

      <dialog ref={dialog} class="card" aria-label={`${label}?`}>
        <div class="stack">
          <h2>{label}?</h2>
          {children}
          <div class="button-row">
            <button type="button" class="button" onClick={close}>
              Stay
            </button>
            <button type="button" class="button red" onClick={confirm}>
              {confirmLabel}
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
