import { LINKS } from "../shell/route.js";
import type { Trouble } from "./explain.js";

export function TroubleNote({ trouble }: { trouble: Trouble | undefined }) {
  if (!trouble) return null;

  return (
    <p class="trouble" role="alert">
      {trouble.message} {trouble.needsKey && <a href={LINKS.key}>Sort out your key</a>}
    </p>
  );
}
