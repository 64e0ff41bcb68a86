import { randomBytes } from "node:crypto";
import { type Customer, post, type Visit } from "../visit/visit.js";
import { SOLO_ID } from "./campaign.js";

/** A new customer's first game, in JSON, on a connection of its own. */
export const visit: Visit = (address, customer) => playSolo(address, customer, 1);

/** Resolves with the number of moves. */
export async function playSolo(
  address: string,
  { token }: Pick<Customer, "token">,
  number: number,
): Promise<number> {
  const request = { campaignId: SOLO_ID, number, clientSeed: randomBytes(16).toString("hex") };
  const { status, body } = await post(address, "/ladders.prize.v1.CampaignService/PlaySolo", token, request);
  if (status !== 200) throw new Error(`PlaySolo answered ${status}: ${body}`);

  return JSON.parse(body).game.moves.length;
}
