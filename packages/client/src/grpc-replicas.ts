import { BlockList, isIP } from "node:net";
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

// Dialling a wildcard address reaches this machine too.
const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("0.0.0.0");
LOOPBACK.addAddress("::1", "ipv6");
LOOPBACK.addAddress("::", "ipv6");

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

function openConnection(service: ServiceName, address: Address, ca: string | undefined): Connection {
  const channel = openChannel(address, ca);
  const { server, definition } = SERVICES[service];
  const methods: unknown = createClient(definition, channel);
  return {
    address: `${server}-service at ${address.target}`,
    channel,
    methods: methods as Replica["methods"],
  };
}

function openChannel({ target, tls }: Address, ca: string | undefined): Channel {
  const host = target.replace(/:\d+$/, "").replace(/[[\]]/g, "");
  // grpc-js obeys `https_proxy` and its like for every host, but a proxy's loopback isn't ours.
  const options = { ...CHANNEL_OPTIONS, "grpc.enable_http_proxy": isLoopback(host) ? 0 : 1 };
  if (!tls) return new Channel(`dns:${target}`, ChannelCredentials.createInsecure(), options);

  const credentials = ChannelCredentials.createSsl(ca ? Buffer.from(ca) : null, null, null, {
    checkServerIdentity: (_name, certificate) => checkServerIdentity(host, certificate),
  });

  // grpc-js would send an IP address as the server's name, which TLS forbids. The check above still uses it.
  const serverName = isIP(host) ? { "grpc.ssl_target_name_override": "ladders.invalid" } : {};
  return new Channel(`dns:${target}`, credentials, { ...options, ...serverName });
}

function isLoopback(host: string): boolean {
  return /(^|\.)localhost\.?$/i.test(host) || LOOPBACK.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
}
