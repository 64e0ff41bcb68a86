import { formatCount } from "@ladders/back-office/counts";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type ShowProgress = (step: string, done: number, total: number) => void;

/** Work that shows its progress, and stops on request or when its screen is left. */
export function useLongTask() {
  const stop = useRef<AbortController>(undefined);
  const [state, setState] = useState<{ step: string; done: number; total: number }>();
  useLayoutEffect(() => () => stop.current?.abort(), []);

  async function run(work: (signal: AbortSignal, show: ShowProgress) => Promise<string | undefined>) {
    stop.current = new AbortController();
    const { signal } = stop.current;
    try {
      return await work(signal, (step, done, total) => setState({ step, done, total }));
    } catch (error) {
      if (signal.aborted) return "Stopped.";
      throw error;
    } finally {
      setState(undefined);
    }
  }

  const progress = state && (
    <div class="tools">
      <progress aria-label={state.step} value={state.done} max={state.total || 1} />
      <span class="hint">
        {state.step}: {formatCount(state.done)} of {formatCount(state.total)}
      </span>
      <button type="button" class="text-button" onClick={() => stop.current?.abort()}>
        Stop
      </button>
    </div>
  );
  return { run, progress };
}
