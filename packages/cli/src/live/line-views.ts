import { proto } from "@ladders/client";
import { stringifyProtoJson } from "@ladders/contracts";
import { printable } from "../printable.js";
import { describeEvent } from "./describe-event.js";
import { describeGame, describeStatus } from "./describe-status.js";
import { CONNECTION_LOST, type GameView, type Viewer } from "./view.js";

/** A sentence for each event, and for each change in who is being waited for. */
export function plainView(viewer: Viewer): GameView {
  let lastStatus: readonly string[] | undefined;

  return lineView((game, event) => {
    const status = describeStatus(game, viewer, Number(game.serverTime));
    const news = event && describeEvent(game, event);
    const opening = lastStatus ? [] : describeOpening(game);

    // A move that opens no new round only shortens the list of those awaited.
    const isMidRound =
      event?.event?.$case === "moved" && event.seatUpdates.every(({ deadline }) => !deadline);
    const changes = isMidRound ? [] : status.filter((line) => !lastStatus?.includes(line));
    lastStatus = status;
    return [...opening, ...(news ? [news] : []), ...changes];
  });
}

/** The game, and then each event. */
export function jsonView(): GameView {
  return lineView((game, event) => [
    stringifyProtoJson(event ? { event: proto.GameEvent.toJSON(event) } : { game: proto.Game.toJSON(game) }),
  ]);
}

function describeOpening(game: proto.Game): string[] {
  return [
    describeGame(game),
    `The dice commitment is ${printable(game.diceCommitment)}.`,
    ...game.seats.map(({ name, cell }) => `${printable(name)} is on cell ${cell}.`),
  ];
}

function lineView(linesFor: (game: proto.Game, event?: proto.GameEvent) => string[]): GameView {
  let wasLost = false;

  return {
    takesKeys: false,
    show(game, event) {
      for (const line of linesFor(game, event)) console.log(line);
    },
    showNotice: (text) => console.error(printable(text)),
    showConnection(connected) {
      if (!connected || wasLost) console.error(connected ? "The server is back." : CONNECTION_LOST);
      wasLost = !connected;
    },
    close() {},
  };
}
