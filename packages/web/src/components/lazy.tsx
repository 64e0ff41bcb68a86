import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../language/translate.js";

/** A component whose code is fetched when it is first shown, so that a campaign's screen starts on less. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { isQuiet = false } = {},
) {
  let Loaded: ComponentType<Props> | undefined;

  return function Lazy(props: Props) {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");

    useLayoutEffect(() => {
      if (Loaded) return;

      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (isQuiet) return null;
    if (state === "loading") return <p class="empty loading">{t("page.loading")}</p>;

    // A browser remembers that a script failed, so only a reload fetches it again.
    return (
      <p class="error" role="alert">
        {t("page.notLoaded")}{" "}
        <button type="button" class="button" onClick={() => location.reload()}>
          {t("page.reload")}
        </button>
      </p>
    );
  };
}
