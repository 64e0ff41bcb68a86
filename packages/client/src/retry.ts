const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 1000;

/** How a call is sent and retried. */
interface RetryPlan {
  readonly request: object;
  readonly canRepeat: boolean;
  /** Whether silence may mean work or waiting, and not a dead replica. */
  readonly isSlow: boolean;
  /** Whether the call has no deadline unless the caller gives one. */
  readonly hasNoDeadline: boolean;
}

interface Fields {
  readonly requestId?: string;
  readonly clientSeed?: string;
  readonly moveNumber?: number;
  readonly wait?: boolean;
}

/** Fills in what makes a call safe to repeat, and says whether it is. */
export function planRetries(method: string, isIdempotent: boolean, request: Fields): RetryPlan {
  const usual = { request, canRepeat: isIdempotent, isSlow: false, hasNoDeadline: false };

  switch (method) {
    case "createGame":
      return { ...usual, request: { ...request, requestId: request.requestId || randomHex() } };
    case "joinGame":
    case "quickJoin":
    case "rematch":
    case "playSolo":
      return { ...usual, request: { ...request, clientSeed: request.clientSeed ?? randomHex() } };
    case "roll":
      return {
        request,
        canRepeat: Boolean(request.moveNumber),
        isSlow: Boolean(request.wait),
        hasNoDeadline: Boolean(request.wait),
      };
    case "analyzeBoard":
    case "auditLedger":
    case "erasePlayer":
    case "eraseCustomer":
      return { ...usual, isSlow: true };
    default:
      return usual;
  }
}

function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Waits before a retry: longer after each failure, and jittered, so that clients don't all return at once. `askedMs` is the server's wish. */
export function backOff(failures: number, signal: AbortSignal | undefined, askedMs = 0): Promise<void> {
  if (signal?.aborted) return Promise.resolve();

  const backOffMs = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS);
  const delayMs = Math.min(askedMs, LONGEST_DELAY_MS) + backOffMs * (0.5 + Math.random() / 2);

  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, delayMs);
    signal?.addEventListener("abort", wake);
  });
}
