import { useEffect, useState } from "preact/hooks";
import { type Action, useAction } from "./use-action.js";

interface Page<Item> {
  readonly items: readonly Item[];
  readonly nextPageToken: string;
}

export interface Pages<Item> extends Omit<Action, "run"> {
  /** Undefined until the first page has come. */
  readonly items: readonly Item[] | undefined;
  /** Undefined after the last page. */
  readonly loadMore: (() => void) | undefined;
}

/** A list that grows by a page at a time. */
export function usePages<Item>(ask: (pageToken: string) => Promise<Page<Item>>): Pages<Item> {
  const [list, setList] = useState<Page<Item>>();
  const { run, ...progress } = useAction();

  function loadMore(): void {
    void run(async () => {
      const { items, nextPageToken } = await ask(list?.nextPageToken ?? "");
      setList({ items: [...(list?.items ?? []), ...items], nextPageToken });
    });
  }

  useEffect(loadMore, []);
  return { ...progress, items: list?.items, loadMore: list?.nextPageToken ? loadMore : undefined };
}
