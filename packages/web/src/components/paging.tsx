import { useEffect, useState } from "preact/hooks";
import { type Action, useAction } from "../server/calls.js";
import { ErrorMessage } from "./error-message.js";

interface Page<Item> {
  readonly items: readonly Item[];
  readonly nextPageToken: string;
}

interface Pages<Item> extends Omit<Action, "run"> {
  /** Undefined until the first page has come. */
  readonly items: readonly Item[] | undefined;
  /** Undefined after the last page. */
  readonly loadMore: (() => void) | undefined;
}

/** A list that grows by a page at a time. */
export function usePages<Item>(fetchPage: (pageToken: string) => Promise<Page<Item>>): Pages<Item> {
  const [list, setList] = useState<Page<Item>>();
  const { run, ...progress } = useAction();

  function loadMore(): void {
    void run(async () => {
      const { items, nextPageToken } = await fetchPage(list?.nextPageToken ?? "");
      setList({ items: [...(list?.items ?? []), ...items], nextPageToken });
    });
  }

  useEffect(loadMore, []);
  return { ...progress, items: list?.items, loadMore: list?.nextPageToken ? loadMore : undefined };
}

export function MoreButton({ pages }: { pages: Pages<unknown> }) {
  return (
    <>
      <ErrorMessage error={pages.error} />
      {pages.loadMore && (
        <button type="button" class="button" aria-busy={pages.isBusy} onClick={pages.loadMore}>
          Show more
        </button>
      )}
    </>
  );
}
