// Taking a seat, and giving it up. One in a quick game's lobby is leased, and any tab of its player renews it, on any screen.

import { keepSeat, type proto, SEAT_LEASE } from "@ladders/client/web";
import { computed, effect } from "@preact/signals";
import { isInLobby } from "../game/state.js";
import { noteRefusal } from "../player/identity.js";
import type { Player } from "../player/player.js";
import { currentPlayer } from "../player/player.js";
import { savedList, savedText } from "../saved-text.js";
import { isTokenRefused } from "../server/errors.js";

const NOTE_EVERY_MS = 5000;

/** Time for a reload or a trip to the sign-in, and for a hidden tab's timer, which may run only once a minute. */
const LONGEST_ABSENCE_MS = 90_000;

/** For each player in this browser who has one: the game's id and the player's, with a space between them. */
const leasedSeats = savedList("ladders.leased-seats");
const lastOpenAt = savedText("ladders.leased-seat-seen");

const leasedGameId = computed(() => {
  const player = currentPlayer.value;
  return leasedSeats.value.find((seat) => player && isSeatOf(player, seat))?.split(" ", 1)[0];
});

let renewals: Promise<void> | undefined;

export async function takeSeat(player: Player, gameId: string): Promise<proto.Game> {
  return noteSeat(player, await player.client.game.joinGame({ gameId, lease: SEAT_LEASE }));
}

export async function takeQuickSeat(player: Player, campaignId: string): Promise<proto.Game> {
  return noteSeat(player, await player.client.game.quickJoin({ campaignId, lease: SEAT_LEASE }));
}

export async function giveUpSeat(player: Player, gameId: string): Promise<proto.Game | undefined> {
  // A renewal that came later would seat the player again.
  if (leasedGameId.value === gameId) {
    forgetSeat(player);
    await renewals;
  }
  return (await player.client.game.leaveGame({ gameId })).game;
}

/** Renews the leased seat of this tab's player from now on, whichever tab took it. */
export function keepLeasedSeats(): void {
  const isStale = Date.now() - Number(lastOpenAt.value) > LONGEST_ABSENCE_MS;
  if (isStale && leasedSeats.value.length > 0) leasedSeats.value = [];

  effect(() => {
    const player = currentPlayer.value;
    const gameId = leasedGameId.value;
    if (!player || !gameId) return;

    const stopping = new AbortController();
    renewals = renewSeat(player, gameId, stopping.signal);
    return () => stopping.abort();
  });
}

async function renewSeat(player: Player, gameId: string, signal: AbortSignal): Promise<void> {
  const timer = setInterval(noteOpen, NOTE_EVERY_MS);
  const refusal = await keepSeat(player.client, gameId, signal).catch((error) => error);
  clearInterval(timer);
  if (signal.aborted) return;

  // The seat is remembered for a fresh token, which sits down again. After any other refusal, the game's screen says why.
  if (isTokenRefused(refusal)) noteRefusal(player, refusal);
  else forgetSeat(player);
}

function noteSeat(player: Player, answer: proto.JoinGameResponse): proto.Game {
  const game = answer.game as proto.Game;
  if (game.quick && isInLobby(game)) {
    noteOpen();
    leasedSeats.value = [...seatsOfOthers(player), `${game.id} ${player.id}`];
  }
  return game;
}

function forgetSeat(player: Player): void {
  leasedSeats.value = seatsOfOthers(player);
}

function seatsOfOthers(player: Player): string[] {
  return leasedSeats.value.filter((seat) => !isSeatOf(player, seat));
}

function isSeatOf({ id }: Player, seat: string): boolean {
  return seat.slice(seat.indexOf(" ") + 1) === id;
}

function noteOpen(): void {
  lastOpenAt.value = String(Date.now());
}
