import type { UserError } from "../server/errors.js";
import { TokenRefusal } from "../sign-in/sign-in-link.js";

export function ErrorMessage({ error }: { error: UserError | undefined }) {
  if (!error) return null;

  return (
    <p class="error" role="alert">
      {error.needsToken ? <TokenRefusal error={error} /> : error.message}
    </p>
  );
}
