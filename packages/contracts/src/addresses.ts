export interface Address {
  /** `host:port` */
  readonly target: string;
  readonly tls: boolean;
}

const ADDRESS = /^(?:(https?):\/\/)?((?:[\w.-]+|\[[\da-f:.]+\]):(\d{1,5}))\/?$/i;

/** Reads where a service's replicas are: `host:port`, or `https://host:port` for TLS, separated by commas. */
export function parseAddresses(text: string): Address[] {
  return text.split(",").map((part) => {
    const [, scheme, target, port] = ADDRESS.exec(part.trim()) ?? [];
    if (!target || Number(port) < 1 || Number(port) > 65_535) {
      throw new Error("must be host:port or https://host:port, or several of these separated by commas");
    }
    return { target, tls: scheme?.toLowerCase() === "https" };
  });
}
