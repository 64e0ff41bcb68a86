import type { proto } from "@ladders/contracts";
import { type Caller, type Handlers, parseRequest, RpcError } from "@ladders/service-kit";
import { entryToProto } from "../ledger/conversion.js";
import type { Deliveries, Delivery } from "../webhook/deliveries.js";
import { webhookIdOf } from "../webhook/endpoint.js";
import type { Sender } from "../webhook/sender.js";
import { withoutSecretCode } from "./access.js";
import { listRequests, RESEND_DELIVERIES } from "./requests.js";

export function webhookHandlers(
  deliveries: Deliveries,
  sender: Sender | undefined,
  maxPageSize: number,
): Handlers<proto.WebhookServiceDefinition> {
  const lists = listRequests(maxPageSize);

  return {
    async listDeliveries(request, { caller }) {
      const { pageSize, pageToken = 0 } = parseRequest(lists.deliveries, request);

      const survey = await deliveries.survey(pageToken, pageSize + 1);
      const sequences = survey.sequences.slice(0, pageSize);
      return {
        deliveries: (await deliveries.describe({ ...survey, sequences })).map((each) =>
          deliveryToProto(each, caller),
        ),
        nextPageToken: survey.sequences.length > pageSize ? String(sequences.at(-1)) : "",
        enabled: sender !== undefined,
        pendingCount: survey.pendingCount,
        failedCount: survey.failedCount,
        ...(await deliveries.interruptions()),
      };
    },

    async resendDeliveries(request, { caller }) {
      const { sequences } = parseRequest(RESEND_DELIVERIES, request);
      if (!sender) {
        throw new RpcError(
          "NO_WEBHOOK",
          "this server has no webhook; give prize-service LADDERS_WEBHOOK_URL",
        );
      }
      if (sequences.length === 0) return { count: await sender.resendUndelivered(caller) };

      await deliveries.checkSendable(sequences);
      await sender.resend(sequences, caller);
      return { count: sequences.length };
    },
  };
}

function deliveryToProto({ entry, history, dueAt }: Delivery, caller: Caller): proto.Delivery {
  return {
    entry: withoutSecretCode(entryToProto(entry), caller),
    webhookId: webhookIdOf(entry),
    failed: dueAt === undefined,
    attempts: history.count,
    lastError: history.lastError,
    nextAttemptTime: dueAt === undefined ? undefined : new Date(dueAt),
  };
}
