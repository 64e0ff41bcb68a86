import { LINKS } from "../routes.js";
import type { UserError } from "../server/errors.js";

export function ErrorMessage({ error }: { error: UserError | undefined }) {
  if (!error) return null;

  return (
    <p class="error" role="alert">
      {error.message} {error.needsToken && <a href={LINKS.key}>Sort out your key</a>}
    </p>
  );
}
