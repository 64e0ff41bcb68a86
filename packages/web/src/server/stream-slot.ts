import { signal } from "@preact/signals";

// A browser gives all its tabs together six connections to a host. This leaves three for rolls and page loads.
const MAX_STREAMS = 3;

interface Announcement {
  readonly tab: number;
  readonly wantsStream: boolean;
}

/**
 * Whether this tab may hold a stream open: it may if it is one of the last three to have claimed one. Tabs agree
 * over a BroadcastChannel, which, unlike Web Locks, exists on plain http. A tab that dies without a word only makes
 * older ones more careful.
 */
export class StreamSlot {
  readonly isHeld = signal(false);
  readonly #tab = Math.random();
  readonly #laterTabs = new Set<number>();
  readonly #channel: BroadcastChannel;
  #wantsStream = false;

  constructor(channelName = "ladders.streams") {
    this.#channel = new BroadcastChannel(channelName);
    this.#channel.onmessage = ({ data }: MessageEvent<Announcement>) => {
      if (data.wantsStream) this.#laterTabs.add(data.tab);
      else this.#laterTabs.delete(data.tab);
      this.#update();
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
    this.#channel.postMessage({ tab: this.#tab, wantsStream } satisfies Announcement);
    this.#update();
  }

  #update(): void {
    this.isHeld.value = this.#wantsStream && this.#laterTabs.size < MAX_STREAMS;
  }
}

/** Claims a stream when the tab is shown or used, and gives it up when the tab is hidden. */
export function claimWhileVisible(slot: StreamSlot, signal: AbortSignal): void {
  const update = () => (document.hidden ? slot.release() : slot.claim());

  document.addEventListener("visibilitychange", update, { signal });
  for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, update, { signal });
  update();
}
