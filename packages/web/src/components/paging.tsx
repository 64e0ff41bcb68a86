import { useState } from "preact/hooks";
import { t } from "../language/translate.js";
import { useQuery } from "../server/calls.js";
import { Outage, type UserError } from "../server/errors.js";
import { ErrorMessage } from "./error-message.js";

/** The start of a list, and whether that is all of it. */
interface Head<Item> {
  readonly items: readonly Item[];
  readonly hasMore: boolean;
}

interface GrowingList<Item> {
  /** Undefined until the first have come. They stay through an outage. */
  readonly items: readonly Item[] | undefined;
  /** Never an outage, which the list waits out. */
  readonly error: UserError | undefined;
  readonly isConnected: boolean;
  readonly isBusy: boolean;
  /** Undefined once all are shown. */
  readonly showMore: (() => void) | undefined;
}

/**
 * A list that grows by `step` items at a time. It is read from its start each time, so it has no gap or repeat when
 * newer items have pushed the others down. A longer one is refreshed less often.
 */
export function useGrowingList<Item>(
  read: (count: number, signal: AbortSignal) => Promise<Head<Item>>,
  { step, refreshMs }: { readonly step: number; readonly refreshMs: number },
): GrowingList<Item> {
  const [steps, setSteps] = useState(1);
  const { value, lastValue, error, isSilent } = useQuery(
    String(steps),
    (signal) => read(steps * step, signal),
    steps * refreshMs,
  );

  const showMore = () => value && setSteps(steps + 1);
  return {
    items: lastValue?.items,
    error: error instanceof Outage ? undefined : error,
    isConnected: !isSilent && !(error instanceof Outage),
    isBusy: !value,
    showMore: lastValue?.hasMore ? showMore : undefined,
  };
}

/** The first `count` items of a paged list, or fewer if many of its pages are empty. */
export async function readHead<Page extends { nextPageToken: string }, Item>(
  count: number,
  readPage: (request: { pageSize: number; pageToken: string }) => Promise<Page>,
  itemsOf: (page: Page) => readonly Item[],
): Promise<Head<Item>> {
  const items: Item[] = [];
  let pageToken = "";

  for (let pages = 0; pages < count && items.length < count; pages++) {
    const page = await readPage({ pageSize: count - items.length, pageToken });
    items.push(...itemsOf(page));
    pageToken = page.nextPageToken;
    if (pageToken === "") break;
  }
  return { items, hasMore: pageToken !== "" };
}

/** What follows a list's items: that they are on their way, why they aren't, or the way to more. */
export function ListEnd({
  list: { items, error, isConnected, isBusy, showMore },
}: {
  list: GrowingList<unknown>;
}) {
  return (
    <>
      {!items && !error && isConnected && <p class="empty loading">{t("page.loading")}</p>}
      {!isConnected && (
        <p class="error" role="status">
          {t("page.notConnected")}
        </p>
      )}
      <ErrorMessage error={error} />
      {showMore && (
        <button type="button" class="button" aria-busy={isBusy} onClick={showMore}>
          {t("page.showMore")}
        </button>
      )}
    </>
  );
}
