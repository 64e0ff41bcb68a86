import { connectWeb } from "@ladders/client/web";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/translate.js";
import { Outage, toUserError, type UserError } from "./errors.js";

const RETRY_MS = 3000;

/** When silence is reported: as soon as a game's stream would report it. A slow network is still given its time. */
export const SLOW_ANSWER_MS = 4500;

/** The gateway that served this page, called with no token. */
export const server = connectWeb(new URL(".", location.href).href, { timeoutMs: 15_000 });

const recoveries = signal(0);

/** Takes the news of an outage off the screen, once some call shows that it is over. */
export function noteRecovery(): void {
  recoveries.value++;
}

export interface Action {
  readonly isBusy: boolean;
  /** Why the last run failed. */
  readonly error: UserError | undefined;
  /** Does nothing while another run is under way, so a double click makes one game. */
  run(work: () => Promise<unknown>): Promise<void>;
  /** The handler with which a form runs the work. */
  submit(work: () => Promise<unknown>): (event: Event) => void;
}

/**
 * Tracks a call that a player starts, such as by a click. `subject` is what a refusal would be about, such as the text
 * in a field: the error goes when that changes. An outage's also goes when the server is back.
 */
export function useAction(subject?: unknown): Action {
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<UserError>();

  useLayoutEffect(() => setError(undefined), [subject]);
  useLayoutEffect(() => setError((last) => (last instanceof Outage ? undefined : last)), [recoveries.value]);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    // The call goes on trying for a while, which would look as if nothing had happened.
    setError(navigator.onLine ? undefined : new Outage(t("page.notConnected")));

    setError(await work().then(() => undefined, toUserError));
    isRunning.current = false;
    setBusy(false);
  }

  const submit: Action["submit"] = (work) => (event) => {
    event.preventDefault();
    void run(work);
  };

  return { isBusy, error, run, submit };
}

export interface QueryResult<Value> {
  readonly value?: Value | undefined;
  readonly error?: UserError;
  /** The last value that came, for any key, and whatever has failed since. */
  readonly lastValue?: Value | undefined;
  /** Whether the server has been asked, and has said nothing for long. */
  readonly isSilent: boolean;
}

/**
 * Asks the server, and again when `key` changes; with `refreshMs`, also every so often while the page is visible.
 * Through an outage it keeps asking. `value` and `error` are only ever those of the key that was given.
 */
export function useQuery<Value>(
  key: string,
  query: (signal: AbortSignal) => Promise<Value | undefined>,
  refreshMs?: number,
): QueryResult<Value> {
  const [answer, setAnswer] = useState<Omit<QueryResult<Value>, "isSilent"> & { key: string }>();
  const [isSilent, setSilent] = useState(false);

  useEffect(() => {
    const unmounted = new AbortController();
    let timer: number | undefined;
    let isInOutage = false;

    async function refresh(isFirst: boolean): Promise<void> {
      if (isFirst || !document.hidden) {
        timer = window.setTimeout(setSilent, SLOW_ANSWER_MS, true);
        const outcome: Pick<QueryResult<Value>, "value" | "error"> = await query(unmounted.signal).then(
          (value) => ({ value }),
          (error) => (unmounted.signal.aborted ? {} : { error: toUserError(error) }),
        );
        if (unmounted.signal.aborted) return;

        clearTimeout(timer);
        setSilent(false);
        setAnswer((before) => ({ key, ...outcome, lastValue: outcome.value ?? before?.lastValue }));

        if (isInOutage && !outcome.error) noteRecovery();
        isInOutage = outcome.error instanceof Outage;
      }
      if (refreshMs || isInOutage) timer = window.setTimeout(refresh, refreshMs ?? RETRY_MS, false);
    }

    void refresh(true);
    return () => {
      unmounted.abort();
      clearTimeout(timer);
    };
  }, [key]);

  return { ...(answer?.key === key ? answer : { lastValue: answer?.lastValue }), isSilent };
}
