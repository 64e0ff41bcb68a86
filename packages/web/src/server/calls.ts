import { connectWeb } from "@ladders/client/web";
import { useEffect, useRef, useState } from "preact/hooks";
import { toUserError, type UserError } from "./errors.js";

/** The gateway that served this page, called with no token. */
export const server = connectWeb(new URL(".", location.href).href, { timeoutMs: 15_000 });

export interface Action {
  readonly isBusy: boolean;
  /** Why the last run failed. */
  readonly error: UserError | undefined;
  /** Does nothing while another run is under way, so a double click makes one game. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Tracks a call that a player starts, such as by a click. */
export function useAction(): Action {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false, error: undefined });

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, error: undefined });

    const error = await work().then(() => undefined, toUserError);
    isRunning.current = false;
    setState({ isBusy: false, error });
  }

  return { ...state, run };
}

export interface QueryResult<Value> {
  readonly value?: Value | undefined;
  readonly error?: UserError;
  /** The last value that came, for any key, and whatever has failed since. */
  readonly lastValue?: Value | undefined;
}

/**
 * Asks the server, and again when `key` changes; with `refreshMs`, also every so often while the page is visible.
 * `value` and `error` are only ever those of the key that was given.
 */
export function useQuery<Value>(
  key: string,
  query: (signal: AbortSignal) => Promise<Value | undefined>,
  refreshMs?: number,
): QueryResult<Value> {
  const [result, setResult] = useState<QueryResult<Value> & { key: string }>();

  useEffect(() => {
    const unmounted = new AbortController();
    let timer: number | undefined;

    async function refresh(isFirst: boolean): Promise<void> {
      if (isFirst || !document.hidden) {
        const outcome: QueryResult<Value> = await query(unmounted.signal).then(
          (value) => ({ value }),
          (error) => (unmounted.signal.aborted ? {} : { error: toUserError(error) }),
        );
        if (unmounted.signal.aborted) return;
        setResult((before) => ({ key, ...outcome, lastValue: outcome.value ?? before?.lastValue }));
      }
      if (refreshMs) timer = window.setTimeout(refresh, refreshMs, false);
    }

    void refresh(true);
    return () => {
      unmounted.abort();
      clearTimeout(timer);
    };
  }, [key]);

  return result?.key === key ? result : { lastValue: result?.lastValue };
}
