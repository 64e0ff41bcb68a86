import type { LaddersClient, proto } from "@ladders/client";
import { slowCallOptions } from "./server.js";

const AUDIT_TIMEOUT_MS = 3_600_000;

/** Has prize-service recompute the books from every entry, which may take long. */
export async function readBooks(client: LaddersClient): Promise<proto.AuditLedgerResponse> {
  return client.prize.auditLedger({}, await slowCallOptions(client, "prize", AUDIT_TIMEOUT_MS));
}
