import type { Call } from "./call.js";
import type { Stream } from "./stream.js";

interface MessageType<Message> {
  encode(message: Message): { finish(): Uint8Array };
  decode(bytes: Uint8Array): Message;
}

/** A method as ts-proto describes it. */
export interface MethodDefinition {
  readonly name: string;
  readonly requestType: MessageType<unknown>;
  readonly requestStream: boolean;
  readonly responseType: MessageType<unknown>;
  readonly responseStream: boolean;
  readonly options: { readonly idempotencyLevel?: string };
}

export interface ServiceDefinition {
  readonly fullName: string;
  readonly methods: Readonly<Record<string, MethodDefinition>>;
}

export type UnaryHandler<Request, Response> = (request: Request, call: Call) => Promise<Response>;

/** It is given the first request. The call ends when its promise settles, so don't use `stream.send` after that. */
export type StreamHandler<Request> = (request: Request, stream: Stream<Request>, call: Call) => Promise<void>;

export type RequestOf<Method extends MethodDefinition> = ReturnType<Method["requestType"]["decode"]>;
type ResponseOf<Method extends MethodDefinition> = ReturnType<Method["responseType"]["decode"]>;

type Handler<Method extends MethodDefinition> = Method["responseStream"] extends true
  ? StreamHandler<RequestOf<Method>>
  : UnaryHandler<RequestOf<Method>, ResponseOf<Method>>;

/** A handler for every method of a service. */
export type Handlers<Service extends ServiceDefinition> = {
  readonly [Name in keyof Service["methods"]]: Handler<Service["methods"][Name]>;
};
