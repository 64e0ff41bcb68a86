import { Metadata, Status } from "nice-grpc-common";
import { LaddersError } from "./ladders-error.js";

const HEADER_TEXT = /^[ -~]*$/;

interface Extras {
  readonly metadata?: Metadata | undefined;
  readonly requestId?: string | undefined;
}

/** A call's headers. Text that no header can hold is refused here, where it can't pass for a lost connection. */
export function callMetadata(token: string | undefined, extras: Extras): Metadata {
  const { requestId } = extras;
  if (token && !HEADER_TEXT.test(token)) {
    throw new LaddersError(
      "TOKEN_INVALID",
      Status.UNAUTHENTICATED,
      "the token holds a line break or another character that no token has; copy it again",
    );
  }
  if (requestId && !HEADER_TEXT.test(requestId)) {
    throw new LaddersError(
      "INVALID_REQUEST",
      Status.INVALID_ARGUMENT,
      "the option requestId must be printable ASCII",
    );
  }

  const metadata = Metadata(extras.metadata);
  if (token) metadata.set("authorization", `Bearer ${token}`);
  if (requestId) metadata.set("x-request-id", requestId);
  return metadata;
}
