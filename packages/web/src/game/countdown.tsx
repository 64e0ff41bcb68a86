import { useEffect, useReducer } from "preact/hooks";
import { formatCountdown } from "../wording.js";

const TICK_MS = 250;
const URGENT_MS = 15_000;

/** The time left until a moment on the server's clock. */
export function Countdown({ until, clockOffsetMs }: { until: Date; clockOffsetMs: number }) {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => tick(), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const remainingMs = until.getTime() - (Date.now() + clockOffsetMs);
  return (
    <span class="countdown" role="timer" data-urgent={remainingMs < URGENT_MS}>
      {formatCountdown(remainingMs)}
    </span>
  );
}
