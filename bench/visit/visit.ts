// A visit is one customer's whole stay. They ask for a seat and open a socket, each on a new connection, and then roll
// after each of their own moves until the prizes are paid.
import { request } from "node:http";
import { text } from "node:stream/consumers";

export interface Customer {
  readonly id: string;
  readonly token: string;
  /** Calls `roll` once the customer has thought. */
  think(roll: () => void): void;
}

/** What each contender's customer module exports as `visit`. It resolves with the customer's number of moves. */
export type Visit = (address: string, customer: Customer) => Promise<number>;

/** Posts JSON on a connection of its own. */
export function post(address: string, path: string, token: string, message: object) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };

  return new Promise<{ status: number | undefined; body: string }>((resolve, reject) => {
    request(`http://${address}${path}`, { method: "POST", headers, agent: false }, (response) => {
      text(response).then((body) => resolve({ status: response.statusCode, body }), reject);
    })
      .on("error", reject)
      .end(JSON.stringify(message));
  });
}
