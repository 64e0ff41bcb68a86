import type { Reason } from "@ladders/contracts";

/** An expected failure. The caller gets the reason's code and `REASON: message`. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly reason: Reason;

  constructor(reason: Reason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}
