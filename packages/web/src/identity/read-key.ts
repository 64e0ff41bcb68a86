export interface KeyHolder {
  readonly id: string;
  readonly name: string;
  /** Milliseconds since the epoch. */
  readonly expiresAt: number;
}

/** What a token says about its holder; undefined if it isn't one. Whether it is genuine is for the server to say. */
export function readKey(token: string): KeyHolder | undefined {
  try {
    const base64 = token.split(".")[1]?.replaceAll("-", "+").replaceAll("_", "/") ?? "";
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const { sub, name, exp }: Record<string, unknown> = JSON.parse(new TextDecoder().decode(bytes));

    if (typeof sub !== "string" || !/^[\w.-]+$/.test(token)) return undefined;
    return { id: sub, name: typeof name === "string" ? name : sub, expiresAt: Number(exp) * 1000 };
  } catch {
    return undefined;
  }
}
