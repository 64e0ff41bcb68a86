/** How a call is sent and retried. */
export interface CallPlan {
  readonly request: object;
  readonly canRepeat: boolean;
  /** Whether silence may mean work or waiting, and not a dead replica. */
  readonly isSlow: boolean;
  /** Whether the call has no deadline unless the caller gives one. */
  readonly isOpenEnded: boolean;
}

interface Fields {
  readonly requestId?: string;
  readonly clientSeed?: string;
  readonly moveNumber?: number;
  readonly wait?: boolean;
}

/** Fills in what makes a call safe to repeat, and says whether it is. */
export function planCall(method: string, isIdempotent: boolean, request: Fields): CallPlan {
  const usual = { request, canRepeat: isIdempotent, isSlow: false, isOpenEnded: false };

  switch (method) {
    case "createGame":
      return { ...usual, request: { ...request, requestId: request.requestId || randomHex() } };
    case "joinGame":
    case "quickJoin":
      return { ...usual, request: { ...request, clientSeed: request.clientSeed ?? randomHex() } };
    case "roll":
      return {
        request,
        canRepeat: Boolean(request.moveNumber),
        isSlow: Boolean(request.wait),
        isOpenEnded: Boolean(request.wait),
      };
    case "analyzeBoard":
    case "auditLedger":
      return { ...usual, isSlow: true };
    default:
      return usual;
  }
}

function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
