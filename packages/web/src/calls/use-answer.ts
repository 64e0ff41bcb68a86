import { useEffect, useState } from "preact/hooks";
import { explain, type Trouble } from "./explain.js";

export interface Answer<Value> {
  readonly value?: Value | undefined;
  readonly trouble?: Trouble;
}

/**
 * Asks the server, and again when `key` changes; with `refreshMs`, also every so often while the page is seen.
 * An answer is only ever returned for the key that it was asked with.
 */
export function useAnswer<Value>(
  key: string,
  ask: (signal: AbortSignal) => Promise<Value | undefined>,
  refreshMs?: number,
): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value> & { key: string }>();

  useEffect(() => {
    const leaving = new AbortController();
    let timer: number | undefined;

    async function refresh(isFirst: boolean): Promise<void> {
      if (isFirst || !document.hidden) {
        const outcome = await ask(leaving.signal).then(
          (value) => ({ value }),
          (error) => (leaving.signal.aborted ? {} : { trouble: explain(error) }),
        );
        if (leaving.signal.aborted) return;
        setAnswer({ key, ...outcome });
      }
      if (refreshMs) timer = window.setTimeout(refresh, refreshMs, false);
    }

    void refresh(true);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [key]);

  return answer?.key === key ? answer : {};
}
