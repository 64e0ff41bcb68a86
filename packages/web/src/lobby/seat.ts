// Taking a seat, and giving it up. One in a quick game's lobby is leased, and any open tab renews it, on any screen.
import { keepSeat, type proto, SEAT_LEASE } from "@ladders/client/web";
import { effect } from "@preact/signals";
import { isInLobby } from "../game/state.js";
import { currentPlayer, ensurePlayer, type Player } from "../player/player.js";
import { savedText } from "../saved-text.js";

const NOTE_EVERY_MS = 5000;

/** Time for a reload, and for a hidden tab's timer, which may run only once a minute. */
const LONGEST_ABSENCE_MS = 90_000;

/** The game's id and the player's, with a space between them. */
const leasedSeat = savedText("ladders.leased-seat");
const lastOpenAt = savedText("ladders.leased-seat-seen");

let renewals: Promise<void> | undefined;

export async function takeSeat(gameId: string): Promise<proto.Game> {
  const { id, client } = await ensurePlayer();
  return noteSeat(id, await client.game.joinGame({ gameId, lease: SEAT_LEASE }));
}

export async function takeQuickSeat(campaignId: string): Promise<proto.Game> {
  const { id, client } = await ensurePlayer();
  return noteSeat(id, await client.game.quickJoin({ campaignId, lease: SEAT_LEASE }));
}

export async function giveUpSeat({ client }: Player, gameId: string): Promise<void> {
  // A renewal that came later would seat the player again.
  if (leasedSeat.value.startsWith(`${gameId} `)) {
    leasedSeat.value = "";
    await renewals;
  }
  await client.game.leaveGame({ gameId });
}

/** Renews the leased seat from now on, whichever tab took it. */
export function keepLeasedSeat(): void {
  if (leasedSeat.value && Date.now() - Number(lastOpenAt.value) > LONGEST_ABSENCE_MS) leasedSeat.value = "";

  effect(() => {
    const player = currentPlayer.value;
    const [gameId = ""] = leasedSeat.value.split(" ", 1);
    if (!player || leasedSeat.value !== `${gameId} ${player.id}`) return;

    const stopping = new AbortController();
    const timer = setInterval(noteOpen, NOTE_EVERY_MS);
    // After a refusal, the game's screen says why it has no seat.
    renewals = keepSeat(player.client, gameId, stopping.signal)
      .catch(() => {})
      .then(() => {
        if (!stopping.signal.aborted) leasedSeat.value = "";
      });

    return () => {
      stopping.abort();
      clearInterval(timer);
    };
  });
}

function noteSeat(playerId: string, answer: proto.JoinGameResponse): proto.Game {
  const game = answer.game as proto.Game;
  if (game.quick && isInLobby(game)) {
    noteOpen();
    leasedSeat.value = `${game.id} ${playerId}`;
  }
  return game;
}

function noteOpen(): void {
  lastOpenAt.value = String(Date.now());
}
