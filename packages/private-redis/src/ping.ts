import { connect, type NetConnectOpts } from "node:net";

const SILENCE_LIMIT_MS = 1000;

/** Whether a Redis answers PING, which it doesn't while it loads its data. */
export async function answersPing(endpoint: NetConnectOpts, password?: string): Promise<boolean> {
  const socket = connect(endpoint).setEncoding("utf8");
  socket.setTimeout(SILENCE_LIMIT_MS, () => socket.destroy());
  socket.write(`${password ? `AUTH ${password}\r\n` : ""}PING\r\nQUIT\r\n`);

  const replies = await socket.toArray().catch(() => []);
  return replies.join("").includes("+PONG");
}
