import { WebSocket } from "ws";
import { type proto as messages, SOCKET } from "../../packages/contracts/src/index.js";
import { CAMPAIGN_ID } from "../campaign/retailer.js";
import { proto } from "../ladders/shipped-client.js";
import { type Customer, post, type Visit } from "./visit.js";

/** As much of QuickJoin's JSON as a customer needs. */
interface Seated {
  readonly game: { readonly id: string; readonly sequence: number; readonly status: string };
}

export const visit: Visit = async (address, customer) => {
  const { status, body } = await askForSeat(address, customer);
  if (status !== 200) throw new Error(`QuickJoin answered ${status}: ${body}`);

  return play(address, customer, JSON.parse(body));
};

export function askForSeat(address: string, { id, token }: Customer) {
  const request = { campaignId: CAMPAIGN_ID, clientSeed: id };
  return post(address, "/ladders.game.v1.GameService/QuickJoin", token, request);
}

export function play(address: string, { id, token, think }: Customer, { game }: Seated): Promise<number> {
  const socket = new WebSocket(`ws://${address}${SOCKET.path}`, SOCKET.protocol);
  let moves = 0;

  function send(action: messages.PlayRequest["action"]): void {
    if (socket.readyState === WebSocket.OPEN) socket.send(proto.PlayRequest.encode({ action }).finish());
  }
  const roll = () => send({ $case: "roll", value: { moveNumber: moves + 1, wait: true } });

  socket.on("open", () => {
    const attach = proto.PlayAttach.create({ gameId: game.id, afterSequence: game.sequence, token });
    send({ $case: "attach", value: attach });
    if (game.status === "GAME_STATUS_RUNNING") roll();
  });

  return new Promise((resolve, reject) => {
    socket.on("message", (bytes: Buffer) => {
      const { events, refusals } = proto.PlayResponse.decode(bytes);
      const unexpected = refusals.find(({ reason }) => reason !== "GAME_OVER");
      if (unexpected) reject(new Error(unexpected.message));

      for (const { event } of events) {
        if (event?.$case === "gameStarted") roll();
        if (event?.$case === "prizesPaid") resolve(moves);
        if (event?.$case === "moved" && event.value.playerId === id) {
          moves++;
          think(roll);
        }
      }
    });
    socket.on("error", reject);
    socket.on("close", (code, reason) =>
      reject(new Error(`the socket closed unpaid, with ${code} ${reason}`)),
    );
  });
}
