import { TroubleNote } from "./trouble-note.js";
import type { Pages } from "./use-pages.js";

export function MoreButton({ pages }: { pages: Pages<unknown> }) {
  return (
    <>
      <TroubleNote trouble={pages.trouble} />
      {pages.loadMore && (
        <button type="button" class="button" aria-busy={pages.isBusy} onClick={pages.loadMore}>
          Show more
        </button>
      )}
    </>
  );
}
