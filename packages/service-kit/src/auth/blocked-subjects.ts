import type { proto } from "@ladders/contracts";
import { RpcError } from "../grpc/rpc-error.js";
import type { Caller } from "./caller.js";

export interface BlockList {
  /** It changes whenever the blocks do. Empty if there has never been one. */
  readonly version: string;
  readonly blocks: readonly Pick<proto.Block, "playerId" | "asPlayer" | "asStaff">[];
}

interface BlockSource {
  /** Returns the current list. If nothing has changed, that may be `known` itself. */
  load(known: BlockList | undefined): Promise<BlockList>;
  /** Told of every member of staff who calls. */
  onStaff?(id: string): void;
}

interface OpenStream {
  readonly caller: Caller;
  end(error: RpcError): void;
}

/** A replica's copy of who is blocked, so that checking a call costs no more than a look-up in memory. */
export class BlockedSubjects {
  readonly #source: BlockSource;
  readonly #streams = new Set<OpenStream>();
  #list: BlockList | undefined;
  #byId = new Map<string, BlockList["blocks"][number]>();
  #firstLoad: Promise<unknown> | undefined;
  /** When the load that gave the list began. */
  #loadedAt = Number.NEGATIVE_INFINITY;

  constructor(source: BlockSource) {
    this.#source = source;
  }

  get ageMs(): number {
    return performance.now() - this.#loadedAt;
  }

  /** Loads the list, and ends the streams of those who are on it. After a failure the last list stands. */
  async refresh(): Promise<BlockList> {
    const startedAt = performance.now();
    const list = await this.#source.load(this.#list);
    if (startedAt < this.#loadedAt) return list;

    this.#loadedAt = startedAt;
    if (list === this.#list) return list;

    this.#list = list;
    this.#byId = new Map(list.blocks.map((block) => [block.playerId, block]));
    for (const stream of this.#streams) if (this.#binds(stream.caller)) stream.end(blocked());
    return list;
  }

  /** Refuses a caller who is blocked. A replica that has just started lets nobody in before it has a list. */
  async check(caller: Caller): Promise<void> {
    if (caller.role === "service") return;

    if (!this.#list) {
      this.#firstLoad ??= this.refresh().finally(() => {
        this.#firstLoad = undefined;
      });
      await this.#firstLoad;
    }
    if (this.#binds(caller)) throw blocked();
    if (caller.role !== "player") this.#source.onStaff?.(caller.id);
  }

  /** Passes on the outcome of a stream's handler, but fails at once if its caller gets blocked. */
  guard(caller: Caller, handled: Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const stream = { caller, end: reject };
      this.#streams.add(stream);
      handled.then(resolve, reject).finally(() => this.#streams.delete(stream));

      // The list may have changed since the caller was checked.
      if (this.#binds(caller)) reject(blocked());
    });
  }

  #binds({ id, role }: Caller): boolean {
    const block = this.#byId.get(id);
    if (!block || role === "service") return false;
    return role === "player" ? block.asPlayer : block.asStaff;
  }
}

function blocked(): RpcError {
  return new RpcError("BLOCKED", "this account has been blocked; ask whoever runs this server");
}
