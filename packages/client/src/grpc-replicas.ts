import { isIP } from "node:net";
import { checkServerIdentity } from "node:tls";
import { Channel, ChannelCredentials, type ChannelOptions, connectivityState } from "@grpc/grpc-js";
import { type Address, SERVICES, type ServiceName } from "@ladders/contracts";
import { createClient } from "nice-grpc";
import type { Replica, Replicas } from "./call.js";

const CHANNEL_OPTIONS: ChannelOptions = {
  // One name may resolve to many replicas.
  "grpc.service_config": JSON.stringify({ loadBalancingConfig: [{ round_robin: {} }] }),
  "grpc.service_config_disable_resolution": 1,
  "grpc.dns_min_time_between_resolutions_ms": 1000,
  // A frozen replica keeps its socket open, and only an unanswered ping gives it away.
  "grpc.keepalive_time_ms": 5000,
  "grpc.keepalive_timeout_ms": 3000,
  "grpc.initial_reconnect_backoff_ms": 100,
  "grpc.max_reconnect_backoff_ms": 1000,
  "grpc.use_local_subchannel_pool": 1,
  "grpc.enable_retries": 0,
  "grpc.enable_channelz": 0,
  "grpc.max_receive_message_length": -1,
};

interface Connection extends Replica {
  readonly channel: Channel;
}

export interface GrpcReplicas extends Replicas {
  next(): Connection;
}

/** Takes the addresses in turn, passing over those that aren't connected while others are. */
export function grpcReplicas(
  service: ServiceName,
  addresses: readonly Address[],
  ca: string | undefined,
): GrpcReplicas {
  let connections: Connection[] | undefined;
  let turn = Math.floor(Math.random() * addresses.length);

  return {
    next() {
      connections ??= addresses.map((address) => openConnection(service, address, ca));

      const ready = connections.filter(
        ({ channel }) => channel.getConnectivityState(true) === connectivityState.READY,
      );
      const candidates = ready.length > 0 ? ready : connections;
      return candidates[turn++ % candidates.length] as Connection;
    },

    close() {
      for (const { channel } of connections ?? []) channel.close();
    },
  };
}

function openConnection(service: ServiceName, { target, tls }: Address, ca: string | undefined): Connection {
  const channel = tls
    ? secureChannel(target, ca)
    : new Channel(`dns:${target}`, ChannelCredentials.createInsecure(), CHANNEL_OPTIONS);
  const { server, definition } = SERVICES[service];
  const methods: unknown = createClient(definition, channel);
  return { address: `${server}-service at ${target}`, channel, methods: methods as Replica["methods"] };
}

function secureChannel(target: string, ca: string | undefined): Channel {
  const host = target.replace(/:\d+$/, "").replace(/[[\]]/g, "");
  const credentials = ChannelCredentials.createSsl(ca ? Buffer.from(ca) : null, null, null, {
    checkServerIdentity: (_name, certificate) => checkServerIdentity(host, certificate),
  });

  // grpc-js would send an IP address as the server's name, which TLS forbids. The check above still uses it.
  const serverName = isIP(host) ? { "grpc.ssl_target_name_override": "ladders.invalid" } : {};
  return new Channel(`dns:${target}`, credentials, { ...CHANNEL_OPTIONS, ...serverName });
}
