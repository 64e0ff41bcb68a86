interface PageRequest {
  readonly pageSize: number;
  readonly pageToken: string;
}

/** The server lowers this to its own limit. */
export const LARGEST_PAGE = 1000;

/** The first `limit` items of a paged list. */
export async function readPages<Page extends { nextPageToken: string }, Item>(
  readPage: (request: PageRequest) => Promise<Page>,
  itemsOf: (page: Page) => readonly Item[],
  limit = Number.POSITIVE_INFINITY,
): Promise<Item[]> {
  const items: Item[] = [];
  let pageToken = "";
  do {
    const page = await readPage({ pageSize: Math.min(limit, LARGEST_PAGE), pageToken });
    items.push(...itemsOf(page));
    pageToken = page.nextPageToken;
  } while (pageToken !== "" && items.length < limit);

  return items.slice(0, limit);
}
