import { expect, it, vi } from "vitest";
import { BlockedSubjects } from "./blocked-subjects.js";

const player = (id) => ({ id, role: "player" });
const listOf = (...ids) => ({
  version: ids.join(),
  blocks: ids.map((playerId) => ({ playerId, asPlayer: true, asStaff: false })),
});

it("loads the list once, however many calls it checks", async () => {
  const load = vi.fn(async () => listOf("ada"));
  const blocked = new BlockedSubjects({ load });

  await Promise.all(["ben", "cleo"].map((id) => blocked.check(player(id))));
  await expect(blocked.check(player("ada"))).rejects.toThrow("blocked");

  expect(load).toHaveBeenCalledOnce();
});

it("lets nobody in before it has a list, and keeps the last one when a load fails", async () => {
  const away = new Error("Redis is away");
  const load = vi
    .fn()
    .mockRejectedValueOnce(away)
    .mockResolvedValueOnce(listOf("ada"))
    .mockRejectedValue(away);
  const blocked = new BlockedSubjects({ load });

  await expect(blocked.check(player("ben"))).rejects.toBe(away);
  await blocked.check(player("ben"));
  await expect(blocked.refresh()).rejects.toBe(away);

  await expect(blocked.check(player("ada"))).rejects.toThrow("blocked");
});

it("ends the stream of somebody who was blocked between the check and its start", async () => {
  const load = vi.fn().mockResolvedValueOnce(listOf()).mockResolvedValue(listOf("ada"));
  const blocked = new BlockedSubjects({ load });

  await blocked.check(player("ada"));
  await blocked.refresh();

  await expect(blocked.guard(player("ada"), new Promise(() => {}))).rejects.toThrow("blocked");
});
