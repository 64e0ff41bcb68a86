// Runs in the shop's page, and answers the game in its frame.
/// <reference lib="dom" />
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const ladders = new URL(frame.src).origin;

addEventListener("message", async ({ origin, source, data }) => {
  if (origin !== ladders || source !== frame.contentWindow) return;

  if (data.type === "ladders:height") frame.style.height = `${data.height}px`;
  if (data.type === "ladders:game-ended")
    document.querySelector("#won")?.toggleAttribute("hidden", !data.won);
  if (data.type === "ladders:token-needed") {
    // The shop's cookie goes with this request, as it wouldn't with one from inside the frame.
    const { token } = await (await fetch("/token", { method: "POST" })).json();
    frame.contentWindow?.postMessage({ type: "ladders:token", token }, ladders);
  }
});
