import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { bearing, dynamicClients } from "../support/dynamic-client.js";
import { collect } from "../support/table.js";

const { board, game, prize } = dynamicClients(sharedStack());

const call = (client, method, request, token) =>
  promisify(client[method].bind(client))(request, bearing(token));

describe("a client made from the proto files alone", () => {
  it("plays a standard game on Play streams, and reads the winner's wallet", async () => {
    const guests = await Promise.all(["Ann", "Ben"].map((name) => call(game, "CreatePlayer", { name })));
    const { game: lobby } = await call(game, "CreateGame", { autoStartPlayers: 2 }, guests[0].token);
    const gameId = lobby.id;
    for (const { token } of guests) await call(game, "JoinGame", { gameId }, token);

    await Promise.all(
      guests.map(async ({ player, token }) => {
        const stream = game.Play(bearing(token));
        stream.write({ attach: { gameId } });

        for await (const { events } of stream) {
          for (const { seatUpdates, round } of events) {
            const mayRoll = seatUpdates.some(
              ({ playerId, state }) => playerId === player.id && state === "SEAT_STATE_TO_ROLL",
            );
            if (mayRoll) stream.write({ roll: { moveNumber: round } });
          }
        }
      }),
    );

    const events = (await collect(game.WatchGame({ gameId }))).flatMap((batch) => batch.events);
    const [payout] = events.at(-1).prizesPaid.payouts;
    const winner = guests.find(({ player }) => player.id === payout.playerId);
    expect(await call(prize, "GetWallet", { currency: "PLAY" }, winner.token)).toEqual({
      playerId: payout.playerId,
      balanceCents: payout.totalCents,
      wins: 1,
      currency: "PLAY",
      currencies: ["PLAY"],
    });

    const { solution } = await call(board, "SolveBoard", { board: lobby.board, rules: lobby.rules });
    expect(payout).toMatchObject({ shortestMoves: solution.shortestMoves, winnerCents: 1000 });
  });

  it("gets the canonical code, the reason and an ErrorInfo", async () => {
    const error = await call(game, "GetGame", { gameId: "nowhere" }).catch((failure) => failure);

    expect(error).toMatchObject({ code: 5, details: expect.stringMatching(/^GAME_NOT_FOUND: /) });
    expect(String(error.metadata.get("grpc-status-details-bin"))).toMatch(
      /google\.rpc\.ErrorInfo.*GAME_NOT_FOUND/s,
    );
  });
});
