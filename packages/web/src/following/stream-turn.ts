import { createStore, type Store } from "../store.js";

// A browser gives all its tabs together six connections to a host. This leaves three for rolls and page loads.
const MAX_STREAMS = 3;

interface Notice {
  readonly tab: number;
  readonly wantsStream: boolean;
}

/**
 * Whether this tab may hold a stream open: it may if it is one of the last three to have claimed one. Tabs agree
 * over a BroadcastChannel, which, unlike Web Locks, exists on plain http. A tab that dies without a word only makes
 * older ones more careful.
 */
export class StreamTurn {
  readonly isOurs: Store<boolean> = createStore(false);
  readonly #tab = Math.random();
  readonly #laterTabs = new Set<number>();
  readonly #channel: BroadcastChannel;
  #wantsStream = false;

  constructor(channelName = "ladders.streams") {
    this.#channel = new BroadcastChannel(channelName);
    this.#channel.onmessage = ({ data }: MessageEvent<Notice>) => {
      if (data.wantsStream) this.#laterTabs.add(data.tab);
      else this.#laterTabs.delete(data.tab);
      this.#decide();
    };
  }

  claim(): void {
    this.#laterTabs.clear();
    this.#announce(true);
  }

  release(): void {
    this.#announce(false);
  }

  close(): void {
    this.release();
    this.#channel.close();
  }

  #announce(wantsStream: boolean): void {
    this.#wantsStream = wantsStream;
    this.#channel.postMessage({ tab: this.#tab, wantsStream } satisfies Notice);
    this.#decide();
  }

  #decide(): void {
    this.isOurs.set(this.#wantsStream && this.#laterTabs.size < MAX_STREAMS);
  }
}
