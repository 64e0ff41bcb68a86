import { TokenFace, type TokenProps } from "./token-face.js";

/** A player's piece, beside their name. */
export function Token(props: TokenProps) {
  return (
    <svg class="token" viewBox="-38 -38 76 80" aria-hidden="true">
      <TokenFace {...props} />
    </svg>
  );
}
