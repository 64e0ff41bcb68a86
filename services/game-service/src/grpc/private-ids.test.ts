import { eventToProto, gameToProto } from "@ladders/contracts";
import { expect, it } from "vitest";
import { rollAs, START } from "../testing/replica.js";
import { useRedis } from "../testing/use-redis.js";
import { hide, privateIdsIn } from "./private-ids.js";

const newReplica = await useRedis();

const ANN = "ann@shop.example";
const JOANN = "joann@shop.example.a-long-name-that-is-cut-off.example";
const callBy = (id, role = "player") => ({ callerId: id, caller: { id, role } });

it("a stored game shows an e-mail address only to its owner and to operators", async () => {
  const { create, play, gameLog } = await newReplica();
  const joins = [ANN, JOANN].map((id) => ({
    type: "join",
    player: { playerId: id, name: id.slice(0, 40), clientSeed: "" },
  }));
  const { game, refusal } = await play(await create(), ...joins, START, rollAs(ANN), rollAs(ANN));
  const events = await gameLog.read(game, 0, game.sequence);
  const seenBy = (call) =>
    hide(privateIdsIn(game, call), [gameToProto(game, 0), events.map(eventToProto), refusal]);

  expect(JSON.stringify(seenBy({}))).not.toContain("@");
  expect(JSON.stringify(seenBy(callBy(ANN)))).not.toContain("joann");
  expect(seenBy(callBy(ANN))[0].seats.map(({ playerId }) => playerId)).toEqual([ANN, "hidden-2"]);
  expect(seenBy(callBy("boss", "operator"))[0]).toEqual(gameToProto(game, 0));
});
